// Written from the C headers by ./dev binding. Those are its reference.

inline void setDefaults(TwoshotLockPoint& value) {
    value = twoshot_default_lock_point();
}

void visitMembers(TwoshotLockPoint& value, auto& visit) {
    visit("name", value.name);
    visit("offset", value.offset);
}

inline void setDefaults(TwoshotActor& value) {
    value = twoshot_default_actor();
}

void visitMembers(TwoshotActor& value, auto& visit) {
    visit("id", value.id);
    visit("position", value.position);
    visit("yaw", value.yaw);
    visit("frame_height", value.frame_height);
    visit("height", value.height);
    visit("radius", value.radius);
    visit("name", value.name);
    visit("is_lockable", value.is_lockable);
    visit("lock_points", value.lock_points, value.lock_point_count, 1);
    visit("reach", value.reach);
    visit("acquire_weight", value.acquire_weight);
    visit("preset", value.preset);
    visit("preset_priority", value.preset_priority);
    visit("bones", value.bones, value.bone_count, 1);
}

inline void setDefaults(TwoshotVolume& value) {
    value = twoshot_default_volume();
}

void visitMembers(TwoshotVolume& value, auto& visit) {
    visit("is_sphere", value.is_sphere);
    visit("id", value.id);
    visit("name", value.name);
    visit("center", value.center);
    visit("box_size", value.box_size);
    visit("yaw", value.yaw);
    visit("radius", value.radius);
    visit("preset", value.preset);
    visit("view", value.view);
    visit("priority", value.priority);
    visit("blend_time", value.blend_time);
}

inline void setDefaults(TwoshotReferenceFrame& value) {
    value = twoshot_default_reference_frame();
}

void visitMembers(TwoshotReferenceFrame& value, auto& visit) {
    visit("id", value.id);
    visit("origin", value.origin);
    visit("pitch", value.pitch);
    visit("yaw", value.yaw);
    visit("roll", value.roll);
}

inline void setDefaults(TwoshotView& value) {
    value = twoshot_default_view();
}

void visitMembers(TwoshotView& value, auto& visit) {
    visit("position", value.position);
    visit("pitch", value.pitch);
    visit("yaw", value.yaw);
    visit("roll", value.roll);
    visit("field_of_view", value.field_of_view);
    visit("focus_distance", value.focus_distance);
}

inline void setDefaults(TwoshotInput& value) {
    value = twoshot_default_input();
}

void visitMembers(TwoshotInput& value, auto& visit) {
    visit("player", value.player);
    visit("others", value.others, value.other_count, 1);
    visit("aspect", value.aspect);
    visit("look_right", value.look_right);
    visit("look_up", value.look_up);
    visit("time_scale", value.time_scale);
    visit("zoom", value.zoom);
    visit("pan_right", value.pan_right);
    visit("pan_up", value.pan_up);
    visit("pointer", value.pointer);
    visit("lens_offset", value.lens_offset);
    visit("motion_scale", value.motion_scale);
    visit("external_view", value.external_view);
}

inline void setDefaults(TwoshotRole& value) {
    value = twoshot_default_role();
}

void visitMembers(TwoshotRole& value, auto& visit) {
    visit("name", value.name);
    visit("actor", value.actor);
}

inline void setDefaults(TwoshotShotOptions& value) {
    value = twoshot_default_shot_options();
}

void visitMembers(TwoshotShotOptions& value, auto& visit) {
    visit("holds_last_key", value.holds_last_key);
    visit("blend_in", value.blend_in);
    visit("blend_out", value.blend_out);
    visit("play_rate", value.play_rate);
    visit("priority", value.priority);
    visit("clock", value.clock);
    visit("blend_clock", value.blend_clock);
    visit("avoids_walls", value.avoids_walls);
    visit("is_mirrored", value.is_mirrored);
    visit("ends_on_gameplay", value.ends_on_gameplay);
    visit("roles", value.roles, value.role_count, 1);
    visit("source", value.source);
    visit("reference_actor", value.reference_actor);
    visit("follows_actor", value.follows_actor);
    visit("reference_position", value.reference_position);
    visit("reference_pitch", value.reference_pitch);
    visit("reference_yaw", value.reference_yaw);
    visit("reference_roll", value.reference_roll);
}

inline void setDefaults(TwoshotOverrideOptions& value) {
    value = twoshot_default_override_options();
}

void visitMembers(TwoshotOverrideOptions& value, auto& visit) {
    visit("blend_clock", value.blend_clock);
    visit("blend_in", value.blend_in);
    visit("blend_out", value.blend_out);
    visit("priority", value.priority);
    visit("source", value.source);
    visit("avoids_walls", value.avoids_walls);
}

inline void setDefaults(TwoshotFrame& value) {
    value = twoshot_default_frame();
}

void visitMembers(TwoshotFrame& value, auto& visit) {
    visit("phase", value.phase);
    visit("position", value.position);
    visit("pitch", value.pitch);
    visit("yaw", value.yaw);
    visit("roll", value.roll);
    visit("field_of_view", value.field_of_view);
    visit("focus_distance", value.focus_distance);
    visit("arm_length", value.arm_length);
    visit("target", value.target);
    visit("gave", value.gave);
    visit("shows_shot", value.shows_shot);
    visit("cut", value.cut);
    visit("target_point", value.target_point);
    visit("aperture", value.aperture);
    visit("player_spot", value.player_spot);
    visit("target_spot", value.target_spot);
    visit("player_is_ahead", value.player_is_ahead);
    visit("target_is_ahead", value.target_is_ahead);
    visit("is_mirrored", value.is_mirrored);
    visit("facing", value.facing);
    visit("facing_yaw", value.facing_yaw);
    visit("marker_count", value.marker_count);
    visit("event_count", value.event_count);
    visit("shot", value.shot);
    visit("shot_time", value.shot_time);
    visit("shot_fault", value.shot_fault);
    visit("time_scale", value.time_scale);
    visit("near_plane", value.near_plane);
    visit("aim_pitch", value.aim_pitch);
    visit("aim_yaw", value.aim_yaw);
    visit("hides_player", value.hides_player);
}

inline void setDefaults(TwoshotShotEvent& value) {
    value = twoshot_default_shot_event();
}

void visitMembers(TwoshotShotEvent& value, auto& visit) {
    visit("kind", value.kind);
    visit("shot", value.shot);
    visit("time", value.time);
    visit("name", value.name);
    visit("was_skipped", value.was_skipped);
}

inline void setDefaults(TwoshotRigReport& value) {
    value = twoshot_default_rig_report();
}

void visitMembers(TwoshotRigReport& value, auto& visit) {
    visit("view", value.view);
    visit("source", value.source);
    visit("shoulder", value.shoulder);
    visit("id", value.id);
    visit("priority", value.priority);
    visit("arm_length", value.arm_length);
    visit("socket_offset", value.socket_offset);
    visit("tilt", value.tilt);
    visit("field_of_view", value.field_of_view);
    visit("position_lag_speed", value.position_lag_speed);
    visit("rotation_lag_speed", value.rotation_lag_speed);
    visit("subject", value.subject);
    visit("arm_length_set_by", value.arm_length_set_by);
    visit("socket_offset_set_by", value.socket_offset_set_by);
    visit("tilt_set_by", value.tilt_set_by);
    visit("field_of_view_set_by", value.field_of_view_set_by);
    visit("lock_frames", value.lock_frames);
    visit("is_blending", value.is_blending);
    visit("is_idle", value.is_idle);
}

inline void setDefaults(TwoshotLayer& value) {
    value = twoshot_default_layer();
}

void visitMembers(TwoshotLayer& value, auto& visit) {
    visit("curve", value.curve);
    visit("curve_points", value.curve_points, value.curve_point_count, 2);
    visit("label", value.label);
    visit("priority", value.priority);
    visit("blend_in", value.blend_in);
    visit("blend_out", value.blend_out);
    visit("arm_length_mode", value.arm_length_mode);
    visit("socket_offset_mode", value.socket_offset_mode);
    visit("tilt_mode", value.tilt_mode);
    visit("field_of_view_mode", value.field_of_view_mode);
    visit("arm_length", value.arm_length);
    visit("socket_offset", value.socket_offset);
    visit("tilt", value.tilt);
    visit("field_of_view", value.field_of_view);
}

inline void setDefaults(TwoshotViewOptions& value) {
    value = twoshot_default_view_options();
}

void visitMembers(TwoshotViewOptions& value, auto& visit) {
    visit("priority", value.priority);
    visit("blend_time", value.blend_time);
    visit("duration", value.duration);
    visit("subject", value.subject);
}

inline void setDefaults(TwoshotActionRole& value) {
    value = twoshot_default_action_role();
}

void visitMembers(TwoshotActionRole& value, auto& visit) {
    visit("name", value.name);
    visit("actor", value.actor);
    visit("auto_view", value.auto_view);
    visit("focus", value.focus);
    visit("shot", value.shot);
    visit("shot_start", value.shot_start);
    visit("placed_on", value.placed_on);
    visit("looks_at", value.looks_at);
    visit("look_offset", value.look_offset);
    visit("shot_priority", value.shot_priority);
    visit("shot_blend_in", value.shot_blend_in);
    visit("shot_blend_out", value.shot_blend_out);
    visit("layer", value.layer);
}

inline void setDefaults(TwoshotAction& value) {
    value = twoshot_default_action();
}

void visitMembers(TwoshotAction& value, auto& visit) {
    visit("roles", value.roles, value.role_count, 1);
    visit("anchor", value.anchor);
    visit("anchor_yaw", value.anchor_yaw);
    visit("play_rate", value.play_rate);
}

inline void setDefaults(TwoshotOrbitLimits& value) {
    value = twoshot_default_orbit_limits();
}

void visitMembers(TwoshotOrbitLimits& value, auto& visit) {
    visit("limits_yaw", value.limits_yaw);
    visit("min_yaw", value.min_yaw);
    visit("max_yaw", value.max_yaw);
    visit("min_pitch", value.min_pitch);
    visit("max_pitch", value.max_pitch);
    visit("min_distance", value.min_distance);
    visit("max_distance", value.max_distance);
    visit("yaw_sensitivity", value.yaw_sensitivity);
    visit("pitch_sensitivity", value.pitch_sensitivity);
    visit("zoom_speed", value.zoom_speed);
    visit("height_offset", value.height_offset);
    visit("side_offset", value.side_offset);
    visit("field_of_view", value.field_of_view);
    visit("id", value.id);
    visit("priority", value.priority);
    visit("blend_time", value.blend_time);
    visit("is_active", value.is_active);
}

inline void setDefaults(TwoshotOrbitInput& value) {
    value = twoshot_default_orbit_input();
}

void visitMembers(TwoshotOrbitInput& value, auto& visit) {
    visit("yaw", value.yaw);
    visit("pitch", value.pitch);
    visit("distance", value.distance);
    visit("target", value.target);
    visit("look_right", value.look_right);
    visit("look_up", value.look_up);
    visit("zoom", value.zoom);
    visit("seconds", value.seconds);
}

inline void setDefaults(TwoshotOrbit& value) {
    value = twoshot_default_orbit();
}

void visitMembers(TwoshotOrbit& value, auto& visit) {
    visit("issues", value.issues);
    visit("culprit", value.culprit);
    visit("yaw", value.yaw);
    visit("pitch", value.pitch);
    visit("distance", value.distance);
    visit("pivot", value.pivot);
    visit("position", value.position);
    visit("arm", value.arm);
    visit("field_of_view", value.field_of_view);
    visit("id", value.id);
    visit("priority", value.priority);
    visit("blend_time", value.blend_time);
    visit("is_active", value.is_active);
}

inline void setDefaults(TwoshotMarker& value) {
    value = twoshot_default_marker();
}

void visitMembers(TwoshotMarker& value, auto& visit) {
    visit("point", value.point);
    visit("actor", value.actor);
    visit("is_target", value.is_target);
    visit("style", value.style);
    visit("is_ahead", value.is_ahead);
    visit("spot", value.spot);
    visit("height", value.height);
    visit("opacity", value.opacity);
}

inline void setDefaults(TwoshotEvent& value) {
    value = twoshot_default_event();
}

void visitMembers(TwoshotEvent& value, auto& visit) {
    visit("kind", value.kind);
    visit("actor", value.actor);
    visit("point", value.point);
    visit("hook", value.hook);
    visit("cue", value.cue);
    visit("cue_strength", value.cue_strength);
}

inline void setDefaults(TwoshotEngineCamera& value) {
    value = twoshot_default_engine_camera();
}

void visitMembers(TwoshotEngineCamera& value, auto& visit) {
    visit("position", value.position);
    visit("rotation", value.rotation);
    visit("horizontal_field_of_view", value.horizontal_field_of_view);
    visit("vertical_field_of_view", value.vertical_field_of_view);
    visit("near_plane", value.near_plane);
    visit("focus_distance", value.focus_distance);
}

inline void setDefaults(TwoshotTraceReport& value) {
    value = twoshot_default_trace_report();
}

void visitMembers(TwoshotTraceReport& value, auto& visit) {
    visit("step_count", value.step_count);
    visit("compared_count", value.compared_count);
    visit("needs_level", value.needs_level);
    visit("worst_distance", value.worst_distance);
    visit("worst_angle", value.worst_angle);
    visit("worst_lens", value.worst_lens);
    visit("worst_time", value.worst_time);
}
