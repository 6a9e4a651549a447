import { readFileSync } from "node:fs";
import { GLTFAnimationPointerExtension } from "@needle-tools/three-animation-pointer";
import { validateBytes } from "gltf-validator";
import { AnimationMixer, LoopOnce, MathUtils, Vector3 } from "three";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";

// Three reports the progress of a data URI with it.
globalThis.ProgressEvent = class {};

const [count, ...paths] = process.argv.slice(2);
for (const [index, path] of paths.entries()) {
  const bytes = new Uint8Array(readFileSync(path));
  const { issues } = await validateBytes(bytes);
  if (issues.numErrors + issues.numWarnings > 0) {
    throw new Error(`${path}: ${JSON.stringify(issues.messages)}`);
  }

  const loader = new GLTFLoader().register((parser) => new GLTFAnimationPointerExtension(parser));
  const { scene, cameras: [camera], animations: [clip] } = await loader.parseAsync(bytes.buffer, "");
  const mixer = new AnimationMixer(scene);
  const action = mixer.clipAction(clip).setLoop(LoopOnce);
  action.clampWhenFinished = true;
  action.play();
  for (let sample = 0; sample < Number(count); ++sample) {
    action.paused = false;
    action.time = Math.fround(sample / 120);
    mixer.update(0);
    const turned = (x, y, z) => new Vector3(x, y, z).applyQuaternion(camera.quaternion);
    const vectors = [camera.position.clone().multiplyScalar(100), turned(0, 0, -1), turned(0, 1, 0)];
    const lens = 2 * Math.atan(Math.tan(MathUtils.degToRad(camera.fov) / 2) * camera.aspect);
    console.log("pose", index, ...vectors.flatMap((v) => [v.x, v.z, v.y]), MathUtils.radToDeg(lens));
  }
}
