<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Goes by its file name</source>
        <translation>ファイル名を使用</translation>
    </message>
    <message>
        <source>Called “%1”</source>
        <translation>名前は「%1」</translation>
    </message>
    <message>
        <source>About</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the editor and the game call it.</source>
        <translation>エディターとゲームでの呼び名です。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>A note for whoever opens this preset next.</source>
        <translation>次にこのプリセットを開く人へのメモです。</translation>
    </message>
    <message>
        <source>Based On</source>
        <translation>継承元</translation>
    </message>
    <message>
        <source>The parent, which gives every value that this one does not set itself.</source>
        <translation>親です。ここで設定していない値はすべて親から受け継ぎます。</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Shows this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>%1 The default is %2.</source>
        <translation>%1 既定値は %2 です。</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>1 秒あたりのフレーム数です。</translation>
    </message>
    <message>
        <source>Usage: %1

%2

%3</source>
        <translation>使い方: %1

%2

%3</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>ファイルが指定されていません。</translation>
    </message>
    <message>
        <source>Only one file may be given, but &quot;%1&quot; is a second.</source>
        <translation>指定できるファイルは 1 つだけですが、&quot;%1&quot; は 2 つ目です。</translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation>--%1 が必要です。</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 には &quot;%4&quot; ではなく %2～%3 の数値を指定してください。</translation>
    </message>
    <message>
        <source>--%1 must be like 1280x720, each side from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 には &quot;%4&quot; ではなく 1280x720 の形式で、各辺 %2～%3 を指定してください。</translation>
    </message>
    <message>
        <source>--aspect must be like 16:9 or 2.39, from 1:10 to 10:1, not &quot;%1&quot;.</source>
        <translation>--aspect には &quot;%1&quot; ではなく 16:9 や 2.39 の形式で、1:10～10:1 を指定してください。</translation>
    </message>
    <message>
        <source>twoshot: %1
Usage: %2</source>
        <translation>twoshot: %1
使い方: %2</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 0 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 には &quot;%3&quot; ではなく 0～%2 の整数を指定してください。</translation>
    </message>
    <message>
        <source>The shape of the picture. The default is a fight&apos;s own, or else 16:9.</source>
        <translation>画面のアスペクト比です。既定はバトル自身の値で、なければ 16:9 です。</translation>
    </message>
    <message>
        <source>Frames a second. The default is a shot&apos;s own, or else 30.</source>
        <translation>1 秒あたりのフレーム数です。既定はショット自身の値で、なければ 30 です。</translation>
    </message>
    <message>
        <source>Lets the output replace an asset. An input is never replaced.</source>
        <translation>出力でアセットを置き換えることを許可します。入力は決して置き換えません。</translation>
    </message>
    <message>
        <source>%1 &quot;none&quot; is the default stage.</source>
        <translation>%1「none」は既定のステージです。</translation>
    </message>
</context>
<context>
    <name>Asset</name>
    <message>
        <source>Lock-On Preset</source>
        <translation>ロックオンプリセット</translation>
    </message>
    <message>
        <source>Lock-On Presets</source>
        <translation>ロックオンプリセット</translation>
    </message>
    <message>
        <source>Camera Shot</source>
        <translation>カメラショット</translation>
    </message>
    <message>
        <source>Camera Shots</source>
        <translation>カメラショット</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>バトル</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>バトル</translation>
    </message>
    <message>
        <source>Auto Cinematic View</source>
        <translation>自動シネマビュー</translation>
    </message>
    <message>
        <source>Auto Views</source>
        <translation>自動ビュー</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクター</translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>The player&apos;s head or frame point is outside %1% of the picture</source>
        <translation>プレイヤーの頭か基準点が画面の %1% の外にあります</translation>
    </message>
    <message>
        <source>The player is out of the picture</source>
        <translation>プレイヤーが画面外です</translation>
    </message>
    <message>
        <source>The target&apos;s head or frame point is outside %1% of the picture</source>
        <translation>ターゲットの頭か基準点が画面の %1% の外にあります</translation>
    </message>
    <message>
        <source>The target is out of the picture</source>
        <translation>ターゲットが画面外です</translation>
    </message>
    <message>
        <source>A fighter is up to %1 of the picture from their ring</source>
        <translation>キャラクターがリングから画面の最大 %1 ずれています</translation>
    </message>
    <message>
        <source>The two swap sides, and swap back %1 s later</source>
        <translation>2 人の左右が入れ替わり、%1 秒後に戻ります</translation>
    </message>
    <message>
        <source>The two swap sides across a cut</source>
        <translation>カットの前後で 2 人の左右が入れ替わります</translation>
    </message>
    <message>
        <source>The cut goes only %1° round its subject, at much the same size</source>
        <translation>カットで被写体の周りを %1° しか移動せず、大きさもほぼ同じです</translation>
    </message>
    <message>
        <source>It turns by itself at %1°/s</source>
        <translation>カメラが %1°/s で勝手に旋回します</translation>
    </message>
    <message>
        <source>It passes the player at %1 m/s</source>
        <translation>プレイヤーの横を %1 m/s で通過します</translation>
    </message>
    <message>
        <source>A wall pulls it in by %1 cm in one frame</source>
        <translation>壁により 1 フレームで %1 cm 引き寄せられます</translation>
    </message>
    <message>
        <source>One frame is %1 cm off its course</source>
        <translation>1 フレームだけ軌道から %1 cm 外れます</translation>
    </message>
    <message>
        <source>One frame is turned %1° off its course</source>
        <translation>1 フレームだけ向きが %1° 外れます</translation>
    </message>
    <message>
        <source>One frame&apos;s lens is %1° off its course</source>
        <translation>1 フレームだけ画角が %1° 外れます</translation>
    </message>
    <message>
        <source>It goes on moving while everyone is still</source>
        <translation>全員が静止しても動き続けます</translation>
    </message>
    <message>
        <source>Its yaw dithers by %1°</source>
        <translation>ヨーが %1° 揺れ動きます</translation>
    </message>
    <message>
        <source>Its arm dithers by %1 cm</source>
        <translation>アームが %1 cm 揺れ動きます</translation>
    </message>
    <message>
        <source>Its arm pumps by %1 cm</source>
        <translation>アームが %1 cm 伸縮を繰り返します</translation>
    </message>
    <message>
        <source>Its lens pumps by %1°</source>
        <translation>画角が %1° 増減を繰り返します</translation>
    </message>
    <message>
        <source>Control returns facing %1° from where the picture was</source>
        <translation>操作が戻るとき、向きが直前の画面から %1° ずれます</translation>
    </message>
    <message>
        <source>The near plane is in the level</source>
        <translation>ニアプレーンがレベルにめり込んでいます</translation>
    </message>
    <message>
        <source>The near plane is within %1 cm of the level</source>
        <translation>ニアプレーンがレベルから %1 cm 以内にあります</translation>
    </message>
    <message>
        <source>The camera is in a body</source>
        <translation>カメラが体の中にあります</translation>
    </message>
    <message>
        <source>The level blocks %1 of 9 lines of sight to the player</source>
        <translation>プレイヤーへの視線 9 本のうち %1 本をレベルが遮ります</translation>
    </message>
    <message>
        <source>The level hides all of the player</source>
        <translation>レベルがプレイヤーを完全に隠します</translation>
    </message>
    <message>
        <source>The level blocks %1 of 9 lines of sight to the target</source>
        <translation>ターゲットへの視線 9 本のうち %1 本をレベルが遮ります</translation>
    </message>
    <message>
        <source>The level hides all of the target</source>
        <translation>レベルがターゲットを完全に隠します</translation>
    </message>
    <message>
        <source>The player blocks %1 of 9 lines of sight to the target</source>
        <translation>ターゲットへの視線 9 本のうち %1 本をプレイヤーが遮ります</translation>
    </message>
    <message>
        <source>The level leaves no room for the shot, so the gameplay camera stays</source>
        <translation>レベル内にショットの空間がないため、ゲームカメラのままです</translation>
    </message>
    <message>
        <source>The fight is played without %1, which cannot be used</source>
        <translation>%1 を使用できないため、バトルはそれなしで再生されます</translation>
    </message>
    <message>
        <source>The camera is in the player, who is faded</source>
        <translation>カメラがフェード中のプレイヤーの中にあります</translation>
    </message>
    <message>
        <source>An enemy blocks %1 of 9 lines of sight to the player</source>
        <translation>敵がプレイヤーへの視線9本のうち%1本を遮っています</translation>
    </message>
    <message>
        <source>The player covers %1% of the picture, and is not faded</source>
        <translation>プレイヤーが画面の%1%を覆っていますが、フェードしていません</translation>
    </message>
    <message>
        <source>An enemy runs through the free camera</source>
        <translation>敵がフリーカメラを通り抜けます</translation>
    </message>
</context>
<context>
    <name>AuditHtml</name>
    <message>
        <source>Twoshot Audit</source>
        <translation>Twoshot 監査</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>免除済み</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1, in variation %2</source>
        <translation>%1（バリエーション %2）</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 を試す</translation>
    </message>
    <message>
        <source>%1, up to %2, over %3 s</source>
        <translation>%1、最大 %2、%3 秒間</translation>
    </message>
    <message>
        <source>%1, and in %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
</context>
<context>
    <name>AuditText</name>
    <message>
        <source>%1, variation %2</source>
        <translation>%1、バリエーション %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 to %2 s</source>
        <translation>%1～%2 秒</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Waived: %3. Fights: %4. Frames: %5.</source>
        <translation>エラー: %1、警告: %2、免除: %3、バトル: %4、フレーム: %5</translation>
    </message>
    <message>
        <source>%1: %2: %3: %4 %5: %6.</source>
        <translation>%1: %2: %3: %4 %5: %6。</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>免除済み</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>%1 を試してください。</translation>
    </message>
    <message>
        <source>More variations with it: %1.</source>
        <translation>同じ問題があるほかのバリエーション: %1 件。</translation>
    </message>
    <message>
        <source>Played with the default rig.</source>
        <translation>既定のリグで再生しました。</translation>
    </message>
    <message>
        <source>Played with %1.</source>
        <translation>%1 で再生しました。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the path that the fight gives</source>
        <translation>バトルに指定されたパス</translation>
    </message>
    <message>
        <source>the shot&apos;s keys, or the roles that the fight gives it</source>
        <translation>ショットのキー、またはバトルが割り当てる役</translation>
    </message>
    <message>
        <source>a rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>%1 at %2, in %3</source>
        <translation>%3の%1を%2に</translation>
    </message>
    <message>
        <source>the shot&apos;s keys</source>
        <translation>ショットのキー</translation>
    </message>
    <message>
        <source>For these %1, try %2.</source>
        <translation>この%1件には次を試してください: %2。</translation>
    </message>
    <message>
        <source>No one setting was found to help.</source>
        <translation>単独で効果のある設定は見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>AutoView</name>
    <message>
        <source>From %1°, lens %2°</source>
        <translation>%1° から、画角 %2°</translation>
    </message>
    <message>
        <source>In %1 s, out %2 s</source>
        <translation>イン %1 秒、アウト %2 秒</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>フレーミング</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>View Angle</source>
        <translation>視点の角度</translation>
    </message>
    <message>
        <source>Where it stands round the action&apos;s anchor: 0 is its front, 90 its right and 180 its back.</source>
        <translation>アクションのアンカーに対する位置です。0 が正面、90 が右、180 が背後です。</translation>
    </message>
    <message>
        <source>On The Nearer Side</source>
        <translation>近い側を使う</translation>
    </message>
    <message>
        <source>Mirrors that angle when the camera is already on the anchor&apos;s other side.</source>
        <translation>カメラがすでにアンカーの反対側にある場合、角度を反転します。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>At 1 the two just fill the picture.</source>
        <translation>1 で 2 人がちょうど画面に収まります。</translation>
    </message>
    <message>
        <source>Height Offset</source>
        <translation>高さオフセット</translation>
    </message>
    <message>
        <source>How far above the middle of the two it stands.</source>
        <translation>2 人の中点からの高さです。</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens.</source>
        <translation>レンズの水平画角です。</translation>
    </message>
    <message>
        <source>At Least</source>
        <translation>最小距離</translation>
    </message>
    <message>
        <source>How far away it stands, however small the two are.</source>
        <translation>2 人がどれほど小さくても保つ距離です。</translation>
    </message>
    <message>
        <source>Follow Speed</source>
        <translation>追従速度</translation>
    </message>
    <message>
        <source>How fast it keeps up with them; 0 means no lag.</source>
        <translation>追従する速さです。0 で遅れなしです。</translation>
    </message>
    <message>
        <source>Wall Probe</source>
        <translation>壁プローブ</translation>
    </message>
    <message>
        <source>The radius of the sphere that keeps it out of the level; 0 lets it through.</source>
        <translation>レベルへのめり込みを防ぐ球の半径です。0 ですり抜けます。</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>ブレンドイン</translation>
    </message>
    <message>
        <source>The time taken to reach it; 0 cuts.</source>
        <translation>到達するまでの時間です。0 でカットします。</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>ブレンドアウト</translation>
    </message>
    <message>
        <source>The time taken to return when the role ends; 0 cuts.</source>
        <translation>役の終了後に戻るまでの時間です。0 でカットします。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Among shots and overrides the highest shows, and the newest on a tie.</source>
        <translation>ショットとオーバーライドのうち最も高いものを表示し、同じなら新しいものを表示します。</translation>
    </message>
</context>
<context>
    <name>Band</name>
    <message>
        <source>The Fight</source>
        <translation>バトル</translation>
    </message>
    <message>
        <source>The Cast</source>
        <translation>キャスト</translation>
    </message>
    <message>
        <source>The Shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>The Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>手触り</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>The Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Without The Two-Shot</source>
        <translation>ツーショットなし</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>States And Layers</source>
        <translation>ステートとレイヤー</translation>
    </message>
    <message>
        <source>In The Game</source>
        <translation>ゲーム内</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
    </message>
</context>
<context>
    <name>BigTargets</name>
    <message>
        <source>Frame Big Targets</source>
        <translation>大型の敵を収める</translation>
    </message>
    <message>
        <source>Stands back and lifts until a tall target&apos;s head is in frame. Past the caps the target is cropped, never the player.</source>
        <translation>背の高いターゲットの頭が入るまで後退して上昇します。上限を超えるとターゲットが見切れますが、プレイヤーは見切れません。</translation>
    </message>
    <message>
        <source>Taller Than</source>
        <translation>対象の身長</translation>
    </message>
    <message>
        <source>The height from which a target counts as big.</source>
        <translation>大型とみなす身長です。</translation>
    </message>
    <message>
        <source>Stand Back Up To</source>
        <translation>後退の上限</translation>
    </message>
    <message>
        <source>The most that is added to the arm, within Stand Back No More Than.</source>
        <translation>アームに加える最大の長さです。「最大後退距離」の範囲内に限ります。</translation>
    </message>
    <message>
        <source>Lift Up To</source>
        <translation>上昇の上限</translation>
    </message>
    <message>
        <source>How far the camera rises when it stands right back. The player sits lower in the picture for it.</source>
        <translation>最も後退したときの上昇量です。その分プレイヤーは画面の下寄りになります。</translation>
    </message>
</context>
<context>
    <name>Bone</name>
    <message>
        <source>Hips</source>
        <translation>腰</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>背骨</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>首</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Left Clavicle</source>
        <translation>左鎖骨</translation>
    </message>
    <message>
        <source>Left Upper Arm</source>
        <translation>左上腕</translation>
    </message>
    <message>
        <source>Left Forearm</source>
        <translation>左前腕</translation>
    </message>
    <message>
        <source>Left Hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>Left Thigh</source>
        <translation>左太もも</translation>
    </message>
    <message>
        <source>Left Shin</source>
        <translation>左すね</translation>
    </message>
    <message>
        <source>Left Foot</source>
        <translation>左足</translation>
    </message>
    <message>
        <source>Left Toes</source>
        <translation>左つま先</translation>
    </message>
    <message>
        <source>Right Clavicle</source>
        <translation>右鎖骨</translation>
    </message>
    <message>
        <source>Right Upper Arm</source>
        <translation>右上腕</translation>
    </message>
    <message>
        <source>Right Forearm</source>
        <translation>右前腕</translation>
    </message>
    <message>
        <source>Right Hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>Right Thigh</source>
        <translation>右太もも</translation>
    </message>
    <message>
        <source>Right Shin</source>
        <translation>右すね</translation>
    </message>
    <message>
        <source>Right Foot</source>
        <translation>右足</translation>
    </message>
    <message>
        <source>Right Toes</source>
        <translation>右つま先</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation>アーム長</translation>
    </message>
    <message>
        <source>The straight distance from the camera to the player during a lock. Unticked, it is the rig&apos;s.</source>
        <translation>ロック中のカメラからプレイヤーまでの直線距離です。オフの場合はリグの値を使います。</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens during a lock. Unticked, it is the rig&apos;s.</source>
        <translation>ロック中の水平画角です。オフの場合はリグの値を使います。</translation>
    </message>
    <message>
        <source>Hold An Angle</source>
        <translation>角度を固定</translation>
    </message>
    <message>
        <source>Fixes the camera&apos;s tilt and heading, for a top-down or isometric view. The lock only moves it.</source>
        <translation>見下ろしやアイソメトリック用に、カメラの傾きと方位を固定します。ロックは位置だけを動かします。</translation>
    </message>
    <message>
        <source>Held Tilt</source>
        <translation>固定する傾き</translation>
    </message>
    <message>
        <source>Below 0 looks down.</source>
        <translation>0 未満で見下ろします。</translation>
    </message>
    <message>
        <source>Held Heading</source>
        <translation>固定する方位</translation>
    </message>
    <message>
        <source>In the world: 0 looks along X, and 90 along Y.</source>
        <translation>ワールド基準で、0 が X 方向、90 が Y 方向です。</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>手持ち</translation>
    </message>
    <message>
        <source>Lets the view wander a little, as if someone carried the camera.</source>
        <translation>手で持っているように視線を少し揺らします。</translation>
    </message>
    <message>
        <source>Wanders By</source>
        <translation>揺れ幅</translation>
    </message>
    <message>
        <source>The furthest that the view strays.</source>
        <translation>視線がずれる最大量です。</translation>
    </message>
    <message>
        <source>Wanders At</source>
        <translation>揺れの頻度</translation>
    </message>
    <message>
        <source>About how many times a second it changes direction.</source>
        <translation>1 秒あたりに向きが変わるおよその回数です。</translation>
    </message>
    <message>
        <source>The Way They Move</source>
        <translation>移動方向</translation>
    </message>
    <message>
        <source>The Way You Look</source>
        <translation>視線の方向</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>The Character Faces</source>
        <translation>キャラクターの向き</translation>
    </message>
    <message>
        <source>Tells the game which way to turn the player&apos;s character. The preview shows it as an arrow on the floor.</source>
        <translation>プレイヤーキャラクターの向きをゲームに伝えます。プレビューでは床の矢印で示します。</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>向く先</translation>
    </message>
    <message>
        <source>What the character should face during the lock.</source>
        <translation>ロック中にキャラクターが向く方向です。</translation>
    </message>
    <message>
        <source>Pitch Response</source>
        <translation>ピッチへの反応</translation>
    </message>
    <message>
        <source>Changes the arm and the lens as the stick steers up and down from rest.</source>
        <translation>スティックの上下操作に応じてアームと画角を変えます。</translation>
    </message>
    <message>
        <source>Arm Looking Up</source>
        <translation>見上げ時のアーム</translation>
    </message>
    <message>
        <source>The arm at full steer up, as a multiple of its length at rest.</source>
        <translation>上いっぱいに操作したときのアーム長（静止時に対する倍率）です。</translation>
    </message>
    <message>
        <source>Arm Looking Down</source>
        <translation>見下ろし時のアーム</translation>
    </message>
    <message>
        <source>The arm at full steer down, as a multiple of its length at rest.</source>
        <translation>下いっぱいに操作したときのアーム長（静止時に対する倍率）です。</translation>
    </message>
    <message>
        <source>Lens Looking Up</source>
        <translation>見上げ時の画角</translation>
    </message>
    <message>
        <source>What is added to the field of view at full steer up.</source>
        <translation>上いっぱいに操作したときに画角へ加える量です。</translation>
    </message>
    <message>
        <source>Lens Looking Down</source>
        <translation>見下ろし時の画角</translation>
    </message>
    <message>
        <source>What is added to the field of view at full steer down.</source>
        <translation>下いっぱいに操作したときに画角へ加える量です。</translation>
    </message>
    <message>
        <source>Composition As You Steer</source>
        <translation>操作中の構図</translation>
    </message>
    <message>
        <source>Shifts the player on screen as the stick steers, to make room where you look.</source>
        <translation>スティック操作に応じて画面上のプレイヤーをずらし、見る方向に余白を作ります。</translation>
    </message>
    <message>
        <source>Shift Looking Up</source>
        <translation>見上げ時のずれ</translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer up.</source>
        <translation>上いっぱいに操作したときの画面上の移動量です。</translation>
    </message>
    <message>
        <source>Shift Looking Down</source>
        <translation>見下ろし時のずれ</translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer down.</source>
        <translation>下いっぱいに操作したときの画面上の移動量です。</translation>
    </message>
    <message>
        <source>Shift Turning</source>
        <translation>旋回時のずれ</translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer right. Steering left mirrors it.</source>
        <translation>右いっぱいに操作したときの画面上の移動量です。左では反転します。</translation>
    </message>
    <message>
        <source>Start From A Rig</source>
        <translation>リグを基準にする</translation>
    </message>
    <message>
        <source>Takes the arm, the lens, the socket and the lag from a named rig, and not from the player&apos;s camera.</source>
        <translation>アーム、画角、ソケット、遅れをプレイヤーカメラではなく指定のリグから取ります。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>The rig that this preset&apos;s other changes apply to.</source>
        <translation>このプリセットのほかの変更を適用するリグです。</translation>
    </message>
</context>
<context>
    <name>CameraOverlay</name>
    <message>
        <source>PILOTING, NOT KEYED  ·  Enter keys it at the playhead, Esc drops it</source>
        <translation>操縦中（キー未設定）  ·  Enter で再生位置にキーを設定、Esc で破棄</translation>
    </message>
    <message>
        <source>PILOTING  ·  Right button with WASD and QE flies, Ctrl+wheel zooms</source>
        <translation>操縦中  ·  右ボタン + WASD・QE で移動、Ctrl+ホイールでズーム</translation>
    </message>
    <message>
        <source>SHOT PREVIEW  ·  Play or scrub to return to the fight</source>
        <translation>ショットプレビュー  ·  再生かスクラブでバトルに戻ります</translation>
    </message>
    <message>
        <source>AUTO-KEY  ·  every move makes a key</source>
        <translation>自動キー  ·  動かすたびにキーを作成</translation>
    </message>
    <message>
        <source>B  ·  %1</source>
        <translation>B  ·  %1</translation>
    </message>
    <message>
        <source>A  ·  %1</source>
        <translation>A  ·  %1</translation>
    </message>
    <message>
        <source>%1, as saved</source>
        <translation>%1（保存時）</translation>
    </message>
    <message>
        <source>WASD moves · mouse looks · click strikes · Space dodges · F locks · Q, E switch · R shot · Enter keeps, Esc drops</source>
        <translation>WASD 移動 · マウス 視点 · クリック 攻撃 · Space 回避 · F ロック · Q・E 切替 · R ショット · Enter 保持、Esc 破棄</translation>
    </message>
    <message>
        <source>STAND-IN LEVEL  ·  The file is being read, or Problems says why not</source>
        <translation>代替レベル  ·  読み込み中です。失敗した場合は「問題」に理由が出ます</translation>
    </message>
    <message>
        <source>FROM THE AUDIT  ·  %1  ·  Esc returns</source>
        <translation>監査から  ·  %1  ·  Esc で戻る</translation>
    </message>
    <message>
        <source>THE LEVEL IS IN THE WAY  ·  %1  ·  Way In And Out shows that</source>
        <translation>レベルが妨げになっています  ·  %1  ·  「前後のつながり」で確認できます</translation>
    </message>
    <message>
        <source>THE FIGHT SETS THE BLENDS  ·  Untick them on its Play Shot event to use the shot&apos;s own</source>
        <translation>戦闘がブレンドを指定しています  ·  ショット自身の値を使うには、再生イベントでチェックを外してください</translation>
    </message>
    <message>
        <source>MARKERS FOLLOW CLIPS ONLY IN A FIGHT THAT PLAYS THE SHOT  ·  In The Fight &gt; Play It Here</source>
        <translation>ショットを再生する戦闘でのみクリップに追従します  ·  「ここで再生する」をクリック</translation>
    </message>
</context>
<context>
    <name>CandidatePainter</name>
    <message>
        <source>Nothing in the way</source>
        <translation>障害物なし</translation>
    </message>
    <message>
        <source>Chosen %1</source>
        <translation>採用 %1</translation>
    </message>
    <message>
        <source>Authored</source>
        <translation>設計どおり</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Orbit Yaw</source>
        <translation>周回ヨー</translation>
    </message>
    <message>
        <source>Orbit Pitch</source>
        <translation>周回ピッチ</translation>
    </message>
    <message>
        <source>Anchor Across</source>
        <translation>アンカー横</translation>
    </message>
    <message>
        <source>Anchor Up</source>
        <translation>アンカー縦</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>ヨー</translation>
    </message>
    <message>
        <source>Aim Across</source>
        <translation>エイム横</translation>
    </message>
    <message>
        <source>Aim Up</source>
        <translation>エイム縦</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>Fit Share</source>
        <translation>フィット率</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>Anchor X</source>
        <translation>アンカー X</translation>
    </message>
    <message>
        <source>Anchor Y</source>
        <translation>アンカー Y</translation>
    </message>
    <message>
        <source>Anchor Z</source>
        <translation>アンカー Z</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>サイズ連動</translation>
    </message>
    <message>
        <source>Aim X</source>
        <translation>注視点 X</translation>
    </message>
    <message>
        <source>Aim Y</source>
        <translation>注視点 Y</translation>
    </message>
    <message>
        <source>Aim Z</source>
        <translation>注視点 Z</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>The mannequin</source>
        <translation>マネキン</translation>
    </message>
    <message>
        <source>What it wears and holds</source>
        <translation>身に着けている物と持ち物</translation>
    </message>
    <message>
        <source>Clips From Other Files</source>
        <translation>他のファイルのクリップ</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>ボーンマップ</translation>
    </message>
    <message>
        <source>For clips of other skeletons</source>
        <translation>他のスケルトンのクリップ用</translation>
    </message>
    <message>
        <source>Body Part</source>
        <translation>体の部位</translation>
    </message>
    <message>
        <source>The part of the body whose bone was guessed wrongly.</source>
        <translation>ボーンの推測が誤っていた体の部位。</translation>
    </message>
    <message>
        <source>Its Bone</source>
        <translation>そのボーン</translation>
    </message>
    <message>
        <source>The name of the right bone. Leave it empty if the skeleton has none.</source>
        <translation>正しいボーンの名前。スケルトンにない場合は空にします。</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Bones that are set here replace the guessed ones.</source>
        <translation>ここで設定したボーンが推測したボーンに優先します。</translation>
    </message>
    <message>
        <source>A file with clips for this skeleton or any human one. A single clip takes the file&apos;s name.</source>
        <translation>このスケルトン、または任意の人型スケルトン用のクリップを含むファイル。クリップが1つならファイル名がその名前になります。</translation>
    </message>
    <message>
        <source>Turns a performance that was not captured facing forwards.</source>
        <translation>正面を向かずに収録された演技を回転させます。</translation>
    </message>
    <message>
        <source>Stands At</source>
        <translation>本来の身長</translation>
    </message>
    <message>
        <source>The model&apos;s own height. An actor of another height is scaled from this.</source>
        <translation>モデル本来の身長。身長の異なるアクターには、これを基準に拡大縮小します。</translation>
    </message>
    <message>
        <source>Hidden Part</source>
        <translation>非表示のパーツ</translation>
    </message>
    <message>
        <source>Parts that are not drawn, such as spare weapons.</source>
        <translation>予備の武器など、描画しないパーツ。</translation>
    </message>
    <message>
        <source>Clip File</source>
        <translation>クリップファイル</translation>
    </message>
    <message>
        <source>Files whose clips the character plays besides its own.</source>
        <translation>キャラクターが自身のクリップに加えて再生するクリップのファイル。</translation>
    </message>
    <message>
        <source>it has no clips</source>
        <translation>クリップがありません</translation>
    </message>
    <message>
        <source>its hips, thighs and upper arms were not all found; name them in the Bone Map</source>
        <translation>腰、太もも、上腕の一部が見つかりません。ボーンマップで指定してください</translation>
    </message>
    <message>
        <source>the character&apos;s own hips, thighs and upper arms were not all found; name them in the Bone Map</source>
        <translation>キャラクター自身の腰、太もも、上腕の一部が見つかりません。ボーンマップで指定してください</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>Reach</source>
        <translation>届く距離</translation>
    </message>
    <message>
        <source>How near the player a candidate must be, unless they bring a reach of their own.</source>
        <translation>候補となるプレイヤーからの距離です。相手が固有の距離を持つ場合はそちらを使います。</translation>
    </message>
    <message>
        <source>Within The View By</source>
        <translation>視界内の角度</translation>
    </message>
    <message>
        <source>How far from the middle of the view a candidate may be.</source>
        <translation>候補が視界の中心から離れていてよい角度です。</translation>
    </message>
    <message>
        <source>Aim Bias</source>
        <translation>エイムの重み</translation>
    </message>
    <message>
        <source>1 picks whoever is nearest the middle of the view, and 0 whoever is nearest the player.</source>
        <translation>1 で視界の中心に最も近い相手、0 でプレイヤーに最も近い相手を選びます。</translation>
    </message>
    <message>
        <source>Must Be In Sight</source>
        <translation>視線が必要</translation>
    </message>
    <message>
        <source>Those behind walls are no candidates, and a target who stays hidden is lost.</source>
        <translation>壁の向こうの相手は候補にならず、隠れ続けたターゲットは見失います。</translation>
    </message>
    <message>
        <source>Sees Over Low Cover</source>
        <translation>低い遮蔽物を越えて見る</translation>
    </message>
    <message>
        <source>Accepts one whose top shows from the player&apos;s eyes.</source>
        <translation>プレイヤーの目から頭頂が見える相手を候補にします。</translation>
    </message>
    <message>
        <source>Lost After</source>
        <translation>見失うまで</translation>
    </message>
    <message>
        <source>How long on end the target may stay unseen.</source>
        <translation>ターゲットが連続して見えなくてもよい時間です。</translation>
    </message>
    <message>
        <source>Breaks Past Reach By</source>
        <translation>解除までの余裕距離</translation>
    </message>
    <message>
        <source>How far beyond reach the target may go before the lock breaks.</source>
        <translation>ロックが切れるまでに、届く距離を超えてよい長さです。</translation>
    </message>
    <message>
        <source>Choosing A Target</source>
        <translation>ターゲットの選択</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Game Time</source>
        <translation>ゲーム時間</translation>
    </message>
    <message>
        <source>Real Time</source>
        <translation>実時間</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Close Up</source>
        <translation>接近時</translation>
    </message>
    <message>
        <source>A second pair of spots, with hollow rings, that takes over as the two close in.</source>
        <translation>2 人が近づくと切り替わる、中抜きリングの 2 組目のスポットです。</translation>
    </message>
    <message>
        <source>You Sit Close At</source>
        <translation>接近時の自分の位置</translation>
    </message>
    <message>
        <source>Where the player is on screen at sword range.</source>
        <translation>剣の間合いでのプレイヤーの画面位置です。</translation>
    </message>
    <message>
        <source>Target Sits Close At</source>
        <translation>接近時の相手の位置</translation>
    </message>
    <message>
        <source>Where the target is on screen at sword range. Spots near each other stay exact at a shorter gap.</source>
        <translation>剣の間合いでのターゲットの画面位置です。スポット同士が近いほど、短い間合いでも正確に保てます。</translation>
    </message>
    <message>
        <source>Fully In Force Within</source>
        <translation>完全に効く距離</translation>
    </message>
    <message>
        <source>At this gap or less, only the close spots count.</source>
        <translation>この間合い以下では接近時のスポットだけを使います。</translation>
    </message>
    <message>
        <source>Gone By</source>
        <translation>効かなくなる距離</translation>
    </message>
    <message>
        <source>At this gap or more, only the main spots count.</source>
        <translation>この間合い以上では通常のスポットだけを使います。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>twoshot: the editor and `render` need a display, and none could be opened. On a machine without one, run it under `xvfb-run`.</source>
        <translation>twoshot: エディターと `render` にはディスプレイが必要ですが、開けませんでした。ディスプレイのないマシンでは `xvfb-run` で実行してください。</translation>
    </message>
    <message>
        <source>twoshot: standard output cannot be written</source>
        <translation>twoshot: 標準出力に書き込めません</translation>
    </message>
    <message>
        <source>Validates assets. Warnings alone exit 0.</source>
        <translation>アセットを検証します。警告だけなら終了コードは 0 です。</translation>
    </message>
    <message>
        <source>Rewrites files as the editor would save them.</source>
        <translation>エディターが保存する形式でファイルを書き直します。</translation>
    </message>
    <message>
        <source>Prints a lock&apos;s resting pose for each line px,py,pz,tx,ty,tz of standard input.</source>
        <translation>標準入力の各行 px,py,pz,tx,ty,tz について、ロックの静止ポーズを出力します。</translation>
    </message>
    <message>
        <source>Prints the camera on every frame, as CSV.</source>
        <translation>各フレームのカメラを CSV で出力します。</translation>
    </message>
    <message>
        <source>Usage: twoshot [FILE|FOLDER]      opens the editor
       twoshot COMMAND [--help]
       twoshot --version

Commands:
%1</source>
        <translation>使い方: twoshot [FILE|FOLDER]      エディターを開きます
        twoshot COMMAND [--help]
        twoshot --version

コマンド:
%1</translation>
    </message>
    <message>
        <source>twoshot: &quot;%1&quot; is not understood.
%2</source>
        <translation>twoshot: &quot;%1&quot; を解釈できません。
%2</translation>
    </message>
    <message>
        <source>formatting would drop its comments; allow that with --drop-comments</source>
        <translation>整形するとコメントが失われます。許可するには --drop-comments を指定してください</translation>
    </message>
    <message>
        <source>there are no assets in this folder</source>
        <translation>このフォルダーにアセットはありません</translation>
    </message>
    <message>
        <source>Formats files that have comments, which are lost.</source>
        <translation>コメントのあるファイルも整形します。コメントは失われます。</translation>
    </message>
    <message>
        <source>this is the wrong kind of file here; it must be one of: %1</source>
        <translation>ここでは使えない種類のファイルです。次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>--to must be one of: %1; not &quot;%2&quot;.</source>
        <translation>--to には &quot;%2&quot; ではなく次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>The output must end in one of: %1</source>
        <translation>出力名の末尾は次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>The player&apos;s camera to use.</source>
        <translation>使用するプレイヤーカメラです。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not six numbers px,py,pz,tx,ty,tz with commas between</source>
        <translation>%1 行目: &quot;%2&quot; はカンマ区切りの 6 つの数値 px,py,pz,tx,ty,tz ではありません</translation>
    </message>
    <message>
        <source>line %1: %2 is &quot;%3&quot;; it must be a number within %4 cm of 0</source>
        <translation>%1 行目: %2 が &quot;%3&quot; です。0 から %4 cm 以内の数値にしてください</translation>
    </message>
    <message>
        <source>The lock-on preset to use.</source>
        <translation>使用するロックオンプリセットです。</translation>
    </message>
    <message>
        <source>Draws the camera&apos;s picture as a PNG, or a video. It needs a display.</source>
        <translation>カメラの映像を PNG または動画にします。ディスプレイが必要です。</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>フレーム %1 / %2</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>A .png for one picture, an .mp4 for a video, or a name such as frame_####.png for numbered pictures.</source>
        <translation>静止画は .png、動画は .mp4、連番画像は frame_####.png のような名前にします。</translation>
    </message>
    <message>
        <source>The moment to draw, or the start of a video, in seconds.</source>
        <translation>描画する時刻、または動画の開始時刻（秒）です。</translation>
    </message>
    <message>
        <source>Where a video ends, if not at the end.</source>
        <translation>最後まで出力しない場合の動画の終了時刻です。</translation>
    </message>
    <message>
        <source>Writes the name, frame and lens on the picture.</source>
        <translation>名前、フレーム、レンズを画像に焼き込みます。</translation>
    </message>
    <message>
        <source>--until is for a video: give an .mp4, or a name with # in it.</source>
        <translation>--until は動画用です。.mp4 か # を含む名前を指定してください。</translation>
    </message>
    <message>
        <source>Makes a shot of the camera in a glTF, FBX or .chan file.</source>
        <translation>glTF、FBX、.chan ファイルのカメラからショットを作ります。</translation>
    </message>
    <message>
        <source>The *.shot.json to write.</source>
        <translation>書き出す *.shot.json です。</translation>
    </message>
    <message>
        <source>Which camera to take, if not the first that moves.</source>
        <translation>最初の動くカメラ以外を使う場合のカメラ名です。</translation>
    </message>
    <message>
        <source>How far the shot may stray from the file&apos;s position.</source>
        <translation>ファイルの位置に対する許容誤差です。</translation>
    </message>
    <message>
        <source>The same for its rotation and its lens.</source>
        <translation>回転と画角に対する許容誤差です。</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s unit.</source>
        <translation>ファイルの単位に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Writes assets and a plug-in for an engine, or bakes a camera into a file.</source>
        <translation>エンジン用にアセットとプラグインを書き出すか、カメラをファイルにベイクします。</translation>
    </message>
    <message>
        <source>The file to write, or for an engine the folder.</source>
        <translation>書き出すファイルです。エンジンの場合はフォルダーです。</translation>
    </message>
    <message>
        <source>Writes FBX as text, for Unreal or Unity.</source>
        <translation>Unreal や Unity 用に FBX をテキストで書き出します。</translation>
    </message>
    <message>
        <source>For an engine: adds a trace of each fight that uses what is exported.</source>
        <translation>エンジン用: エクスポート対象を使う各バトルのトレースを追加します。</translation>
    </message>
    <message>
        <source>--ascii goes only with --to fbx.</source>
        <translation>--ascii は --to fbx でのみ使えます。</translation>
    </message>
    <message>
        <source>--traces goes only with --to unreal, unity or godot.</source>
        <translation>--traces は --to unreal、unity、godot でのみ使えます。</translation>
    </message>
    <message>
        <source>Prints JSON in place of text.</source>
        <translation>テキストの代わりに JSON を出力します。</translation>
    </message>
    <message>
        <source>Also writes a web page, with plots.</source>
        <translation>グラフ付きの Web ページも書き出します。</translation>
    </message>
    <message>
        <source>Also plays this many variations of each fight.</source>
        <translation>各バトルのバリエーションをこの数だけ追加で再生します。</translation>
    </message>
    <message>
        <source>Chooses the variations.</source>
        <translation>バリエーションを決めます。</translation>
    </message>
    <message>
        <source>How many threads to use; 0 is one for each core.</source>
        <translation>使用するスレッド数です。0 でコアごとに 1 つです。</translation>
    </message>
    <message>
        <source>Plays fights, and says where the camera lets the player down.</source>
        <translation>バトルを再生し、カメラがプレイヤーを困らせる箇所を報告します。</translation>
    </message>
    <message>
        <source>there is no asset here to audit</source>
        <translation>監査するアセットがありません</translation>
    </message>
    <message>
        <source>The fight to bake shots in. For an engine, the default is each shot&apos;s own.</source>
        <translation>ショットのベイクに使うバトルです。エンジン向けの既定は各ショット自身のバトルです。</translation>
    </message>
    <message>
        <source>To bake it as the editor shows it, add --fight %1</source>
        <translation>エディターの表示どおりにベイクするには --fight %1 を追加してください</translation>
    </message>
    <message>
        <source>this is a fight itself; --fight is for a shot</source>
        <translation>これ自体がバトルです。--fight はショット用です</translation>
    </message>
    <message>
        <source>The player&apos;s camera, if not the rig beside the preset. &quot;none&quot; is the default rig.</source>
        <translation>プリセットの隣のリグ以外を使う場合のプレイヤーカメラです。「none」は既定のリグです。</translation>
    </message>
    <message>
        <source>Solved with %1.</source>
        <translation>%1 で計算しました。</translation>
    </message>
    <message>
        <source>The fight to play a shot in.</source>
        <translation>ショットを再生するバトルです。</translation>
    </message>
    <message>
        <source>Played %1.</source>
        <translation>%1再生しました。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. The default has the fight&apos;s own shape, and is 720 on its shorter side.</source>
        <translation>画像のピクセルサイズです。既定はバトルのアスペクト比で、短辺が 720 です。</translation>
    </message>
    <message>
        <source>The fight to show a shot in, if not the one that plays it.</source>
        <translation>そのショットを再生するバトル以外で表示する場合のバトルです。</translation>
    </message>
    <message>
        <source>Drawn %1.</source>
        <translation>%1描画しました。</translation>
    </message>
    <message>
        <source>The rotation order of a .chan, from the axis that turns first.</source>
        <translation>.chan の回転順序。最初に回転する軸から並べます。</translation>
    </message>
    <message>
        <source>The sensor of a .chan, in millimetres.</source>
        <translation>.chan のセンサー（ミリメートル）。</translation>
    </message>
    <message>
        <source>The unit of a .chan.</source>
        <translation>.chan の単位。</translation>
    </message>
    <message>
        <source>--%1 is only for a .chan, since other files state their own.</source>
        <translation>--%1 は .chan 専用です。他のファイルには記載があります。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 は「%3」ではなく、%2 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>--sensor must be like 36x24, not &quot;%1&quot;.</source>
        <translation>--sensor は「%1」ではなく、36x24 のように指定してください。</translation>
    </message>
    <message>
        <source>Which of its takes, if not the likeliest.</source>
        <translation>最も有力なもの以外を使う場合のテイク。</translation>
    </message>
    <message>
        <source>The frame rate, if not the file&apos;s own. For a .chan it is 30.</source>
        <translation>ファイル自身の値以外を使う場合のフレームレート。.chan では 30 です。</translation>
    </message>
    <message>
        <source>Plays duels all over a level, and says where the camera does not show them.</source>
        <translation>レベル全体で一騎打ちを再生し、カメラが映せない場所を示します。</translation>
    </message>
    <message>
        <source>it is played in %1 fights; say whose level to map with --fight</source>
        <translation>%1件の戦闘で使われています。マップにするレベルの戦闘を --fight で指定してください</translation>
    </message>
    <message>
        <source>The fight whose level a preset is tried in.</source>
        <translation>プリセットを試すレベルを持つ戦闘。</translation>
    </message>
    <message>
        <source>The actor to fight.</source>
        <translation>戦う相手のアクター。</translation>
    </message>
    <message>
        <source>How many to play; 0 suits the level&apos;s size.</source>
        <translation>再生する数。0 はレベルの広さに合わせます。</translation>
    </message>
    <message>
        <source>Chooses the duels.</source>
        <translation>一騎打ちの内容を決めます。</translation>
    </message>
    <message>
        <source>this is a fight itself; --fight is for a preset</source>
        <translation>これは戦闘そのものです。--fight はプリセット用です</translation>
    </message>
    <message>
        <source>it has no enemy who can be locked</source>
        <translation>ロックできる敵がいません</translation>
    </message>
    <message>
        <source>it has no enemy called %1; the nearest is %2</source>
        <translation>%1という敵はいません。最も近いのは%2です</translation>
    </message>
    <message>
        <source>the two have no room to fight; put the player on a floor of the level</source>
        <translation>二人が戦う場所がありません。プレイヤーをレベルの床に置いてください</translation>
    </message>
    <message>
        <source>%1 of frames show the fight, and the project asks for %2</source>
        <translation>戦闘が映るフレームは%1ですが、プロジェクトの基準は%2です</translation>
    </message>
    <message>
        <source>An image to lay over the picture.</source>
        <translation>画面に重ねる画像。</translation>
    </message>
    <message>
        <source>Leaves out the depth of field.</source>
        <translation>被写界深度を省きます。</translation>
    </message>
    <message>
        <source>For Godot: makes a game to play of a fight, with the add-on in it.</source>
        <translation>Godot 用: 戦闘から、アドオン入りの遊べるゲームを作ります。</translation>
    </message>
    <message>
        <source>--demo goes only with --to godot.</source>
        <translation>--demo は --to godot とだけ併用できます。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Compare With</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Preset B, which is played in the same fight over the same rig.</source>
        <translation>同じバトル、同じリグで再生するプリセット B です。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>V flips between the two, and Shift+V splits the picture.</source>
        <translation>V で切り替え、Shift+V で画面を分割します。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Click one to go to its setting.</source>
        <translation>クリックするとその設定へ移動します。</translation>
    </message>
</context>
<context>
    <name>ComposedRings</name>
    <message>
        <source>Distance %1 cm  ·  the wheel sets it</source>
        <translation>距離 %1 cm  ·  ホイールで調整</translation>
    </message>
    <message>
        <source>There is no key on this frame. Press I to add one, or turn on Auto-Key.</source>
        <translation>このフレームにキーがありません。I で追加するか、自動キーをオンにしてください。</translation>
    </message>
    <message>
        <source>Move A Spot</source>
        <translation>スポットを移動</translation>
    </message>
    <message>
        <source>Resize A Zone</source>
        <translation>ゾーンのサイズを変更</translation>
    </message>
    <message>
        <source>Change Distance</source>
        <translation>距離を変更</translation>
    </message>
</context>
<context>
    <name>CurvePainter</name>
    <message>
        <source>Speed %1 m/s, at most %2</source>
        <translation>速度 %1 m/s、最大 %2</translation>
    </message>
</context>
<context>
    <name>Dynamics</name>
    <message>
        <source>Dynamics</source>
        <translation>ダイナミクス</translation>
    </message>
    <message>
        <source>Puts springs on the turn and the arm. With this and How It Follows off, every frame is the exact solve.</source>
        <translation>旋回とアームにスプリングを付けます。これと「追従」がオフなら、毎フレーム厳密な解になります。</translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation>最大旋回速度</translation>
    </message>
    <message>
        <source>The fastest that the camera turns of its own accord once the lock has arrived.</source>
        <translation>ロック完了後にカメラが自動で旋回する最大速度です。</translation>
    </message>
    <message>
        <source>Yaw Spring</source>
        <translation>ヨーのスプリング</translation>
    </message>
    <message>
        <source>How long the heading trails a steady turn. It never overshoots.</source>
        <translation>一定の旋回に方位が遅れる時間です。行き過ぎることはありません。</translation>
    </message>
    <message>
        <source>Pitch Spring</source>
        <translation>ピッチのスプリング</translation>
    </message>
    <message>
        <source>How long the tilt trails a steady change.</source>
        <translation>一定の変化に傾きが遅れる時間です。</translation>
    </message>
    <message>
        <source>Arm Spring Out</source>
        <translation>アームの伸び</translation>
    </message>
    <message>
        <source>How long the arm trails when it pulls back.</source>
        <translation>後退するときにアームが遅れる時間です。</translation>
    </message>
    <message>
        <source>Arm Spring In</source>
        <translation>アームの戻り</translation>
    </message>
    <message>
        <source>How long the arm trails when it comes in again.</source>
        <translation>再び寄るときにアームが遅れる時間です。</translation>
    </message>
    <message>
        <source>Stay Back For</source>
        <translation>後退を保つ時間</translation>
    </message>
    <message>
        <source>How long a pull-back is kept after it was last needed, so that the arm does not pump with the fight.</source>
        <translation>不要になった後も後退を保つ時間です。アームが戦闘に合わせて伸縮し続けるのを防ぎます。</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Lens Kick</source>
        <translation>画角キック</translation>
    </message>
    <message>
        <source>A brief change to the field of view. Below 0 punches in.</source>
        <translation>画角を一瞬変えます。0 未満で寄ります。</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>シェイク</translation>
    </message>
    <message>
        <source>How far the view shakes at first.</source>
        <translation>揺れ始めの大きさです。</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>A name handed to the game, for a sound or a rumble.</source>
        <translation>効果音や振動のためにゲームへ渡す名前です。</translation>
    </message>
    <message>
        <source>A lens kick, a shake and a cue for each moment of a lock.</source>
        <translation>ロックの各場面での画角キック、シェイク、キューです。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Scales every kick, shake and cue. At 0 there are none.</source>
        <translation>すべてのキック、シェイク、キューの倍率です。0 でなくなります。</translation>
    </message>
    <message>
        <source>On Lock</source>
        <translation>ロック時</translation>
    </message>
    <message>
        <source>On Switch</source>
        <translation>切替時</translation>
    </message>
    <message>
        <source>On Release</source>
        <translation>解除時</translation>
    </message>
    <message>
        <source>On Break</source>
        <translation>切断時</translation>
    </message>
    <message>
        <source>A Kick Lasts</source>
        <translation>キックの長さ</translation>
    </message>
    <message>
        <source>The time in which the lens goes out and back.</source>
        <translation>画角が変化して戻るまでの時間です。</translation>
    </message>
    <message>
        <source>A Shake Lasts</source>
        <translation>シェイクの長さ</translation>
    </message>
    <message>
        <source>The time in which a shake dies away.</source>
        <translation>シェイクが収まるまでの時間です。</translation>
    </message>
    <message>
        <source>Shakes At</source>
        <translation>シェイクの頻度</translation>
    </message>
    <message>
        <source>About how many times a second a shake changes direction.</source>
        <translation>シェイクの向きが 1 秒あたりに変わるおよその回数です。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the file&apos;s name must end in one of: %1</source>
        <translation>ファイル名の末尾は次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>FBX</source>
        <translation>FBX</translation>
    </message>
    <message>
        <source>USD</source>
        <translation>USD</translation>
    </message>
    <message>
        <source>Nuke .chan</source>
        <translation>Nuke .chan</translation>
    </message>
    <message>
        <source>Unreal Engine 5</source>
        <translation>Unreal Engine 5</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>focus and aperture</source>
        <translation>フォーカスと絞り</translation>
    </message>
    <message>
        <source>the zoom, in a reader that does not know KHR_animation_pointer</source>
        <translation>ズーム（KHR_animation_pointer 非対応のソフトの場合）</translation>
    </message>
    <message>
        <source>the frame rate and the picture&apos;s shape; each cut, which becomes a move of one frame</source>
        <translation>フレームレートとアスペクト比、各カット（1 フレームの移動になります）</translation>
    </message>
    <message>
        <source>the frame rate and the picture&apos;s shape</source>
        <translation>フレームレートとアスペクト比</translation>
    </message>
    <message>
        <source>the aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>the slowing of the world</source>
        <translation>ワールドのスロー</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>there is no such asset any longer</source>
        <translation>そのアセットはもうありません</translation>
    </message>
    <message>
        <source>there are no assets here</source>
        <translation>ここにアセットはありません</translation>
    </message>
    <message>
        <source>only a shot or a fight can be baked; export anything else for unreal, unity or godot</source>
        <translation>ベイクできるのはショットとバトルだけです。それ以外は unreal、unity、godot 向けにエクスポートしてください</translation>
    </message>
    <message>
        <source>this is not a fight</source>
        <translation>これはバトルではありません</translation>
    </message>
    <message>
        <source>Nothing was dropped.</source>
        <translation>失われたものはありません。</translation>
    </message>
    <message>
        <source>Dropped: %1.</source>
        <translation>失われたもの: %1。</translation>
    </message>
    <message>
        <source>this would be replaced, and is not from an export; choose a folder of the plug-in&apos;s own</source>
        <translation>エクスポートしたものではないファイルが置き換わります。プラグイン専用のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>following the fighters</source>
        <translation>キャラクターへの追従</translation>
    </message>
    <message>
        <source>this is a fight itself; only a shot is baked against another</source>
        <translation>これ自体がバトルです。別のバトルでベイクできるのはショットだけです</translation>
    </message>
    <message>
        <source>the project itself is here; choose a folder of the plug-in&apos;s own</source>
        <translation>ここはプロジェクト自体の場所です。プラグイン専用のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>this holds an export for another engine; choose another folder</source>
        <translation>別のエンジン用のエクスポートがあります。ほかのフォルダーを選んでください</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>このフォルダーを作成できません</translation>
    </message>
    <message>
        <source>it would bake to %1 frames, and the most is %2; lower the frame rate</source>
        <translation>ベイクすると %1 フレームになりますが、上限は %2 です。フレームレートを下げてください</translation>
    </message>
    <message>
        <source>Wrote %1, baked %2.</source>
        <translation>%2ベイクし、%1 を書き出しました。</translation>
    </message>
    <message>
        <source>the game knows %1 by this name; rename one of the two, or replace it on purpose with --force</source>
        <translation>ゲームではこの名前は %1 を指します。どちらかの名前を変えるか、--force で意図的に置き換えてください</translation>
    </message>
    <message>
        <source>this could be any of %1; rename the others, or export the one that the game means by itself, with --force</source>
        <translation>これは %1 のどれを指すか分かりません。他の名前を変えるか、ゲームが指すものだけを --force でエクスポートしてください</translation>
    </message>
    <message>
        <source>its trace would be too large to load; shorten the fight, or export without traces</source>
        <translation>トレースが大きすぎて読み込めません。バトルを短くするか、トレースなしでエクスポートしてください</translation>
    </message>
    <message>
        <source>Cut list (EDL)</source>
        <translation>カットリスト (EDL)</translation>
    </message>
    <message>
        <source>the camera itself</source>
        <translation>カメラ自体</translation>
    </message>
    <message>
        <source>the names of the blocks, which a cut list has</source>
        <translation>ブロック名 (カットリストには含まれます)</translation>
    </message>
    <message>
        <source>letterbox and fade</source>
        <translation>レターボックスとフェード</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>a demo is made of one fight, for Godot</source>
        <translation>デモは 1 つの戦闘から、Godot 用に作られます</translation>
    </message>
    <message>
        <source>this holds a plug-in; choose an empty folder for the demo</source>
        <translation>ここにはプラグインがあります。デモには空のフォルダーを選んでください</translation>
    </message>
</context>
<context>
    <name>ExportFolder</name>
    <message>
        <source>Removed, since this export no longer makes them: %1.</source>
        <translation>このエクスポートでは作られなくなったため削除しました: %1。</translation>
    </message>
    <message>
        <source>These had been changed by hand. Those versions are in the trash, or hidden beside them: %1.</source>
        <translation>次のファイルは手動で変更されていました。その版はごみ箱か、同じ場所の隠しファイルにあります: %1。</translation>
    </message>
</context>
<context>
    <name>FamilyEdits</name>
    <message>
        <source>In %1, %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 has other rows in that list; edit it by itself</source>
        <translation>%1はそのリストの行が異なります。個別に編集してください</translation>
    </message>
</context>
<context>
    <name>Fight</name>
    <message>
        <source>%1 s, with no preset</source>
        <translation>%1 秒、プリセットなし</translation>
    </message>
    <message>
        <source>%1 s long</source>
        <translation>長さ %1 秒</translation>
    </message>
    <message>
        <source>The player against %1</source>
        <translation>プレイヤー対 %1</translation>
    </message>
    <message>
        <source>The player alone</source>
        <translation>プレイヤーのみ</translation>
    </message>
    <message>
        <source>Where this actor goes</source>
        <translation>このアクターの移動先</translation>
    </message>
    <message>
        <source>What this actor is seen to do</source>
        <translation>このアクターの動作</translation>
    </message>
    <message>
        <source>Set-Up</source>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>回避</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>よろけ</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>転倒</translation>
    </message>
    <message>
        <source>Toggle Lock</source>
        <translation>ロック切り替え</translation>
    </message>
    <message>
        <source>Lock On</source>
        <translation>ロックオン</translation>
    </message>
    <message>
        <source>Play Shot</source>
        <translation>ショットを再生</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>When the actor is here.</source>
        <translation>アクターがここにいる時刻です。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the actor&apos;s feet are: X forward, Y right, Z up.</source>
        <translation>アクターの足元の位置です。X が前、Y が右、Z が上です。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>The way the actor faces. Between points they turn the short way.</source>
        <translation>アクターの向きです。ポイント間は近い方へ回ります。</translation>
    </message>
    <message>
        <source>To The Next Point</source>
        <translation>次のポイントへ</translation>
    </message>
    <message>
        <source>Linear walks straight. Smooth curves and eases. Hold waits, then jumps.</source>
        <translation>リニアは直進、スムーズは曲線で加減速、ホールドは待ってから瞬間移動します。</translation>
    </message>
    <message>
        <source>When the action starts.</source>
        <translation>アクションの開始時刻です。</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The pose that the mannequin takes. One who falls stays down until their next action.</source>
        <translation>マネキンが取るポーズです。倒れると次のアクションまでそのままです。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The actor called &quot;player&quot; is the player; the others can be locked.</source>
        <translation>&quot;player&quot; という名前のアクターがプレイヤーで、ほかはロック対象になります。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>身長</translation>
    </message>
    <message>
        <source>From the feet to the top of the head.</source>
        <translation>足元から頭頂までです。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>How broad the body is.</source>
        <translation>体の太さです。</translation>
    </message>
    <message>
        <source>Frame Height</source>
        <translation>基準点の高さ</translation>
    </message>
    <message>
        <source>The height above the feet of the point that a spot puts on screen.</source>
        <translation>スポットに合わせる点の、足元からの高さです。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Where the actor is, in rising time. They wait at both ends.</source>
        <translation>時刻順のアクターの位置です。両端では待機します。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>The event acts from this time on.</source>
        <translation>イベントはこの時刻から有効です。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>ブレンドイン</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>ブレンドアウト</translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>2 plays the shot twice as fast.</source>
        <translation>2 でショットを倍速で再生します。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>How long the fight lasts.</source>
        <translation>バトルの長さです。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>The player&apos;s camera. With none, the default rig.</source>
        <translation>プレイヤーカメラです。未指定なら既定のリグです。</translation>
    </message>
    <message>
        <source>Lock-On Preset</source>
        <translation>ロックオンプリセット</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>The player and those who can be locked.</source>
        <translation>プレイヤーとロック対象です。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>What the game asks of the camera, and when.</source>
        <translation>ゲームがいつカメラに何を求めるかです。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>What frames a lock unless another preset outranks it. With none, the camera simply turns to look.</source>
        <translation>より優先されるプリセットがないときにロックの構図を決めます。未指定ならカメラは向くだけです。</translation>
    </message>
    <message>
        <source>Its Priority</source>
        <translation>その優先度</translation>
    </message>
    <message>
        <source>That preset&apos;s priority. The highest wins, and the newest request on a tie.</source>
        <translation>そのプリセットの順位です。数値の大きい方、同じなら後の要求が勝ちます。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Whether the plane at a height of 0 is solid.</source>
        <translation>高さ 0 の平面に当たり判定を持たせるかどうかです。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Boxes that stop the camera and block sight. Actors pass through them.</source>
        <translation>カメラと視線を遮るボックスです。アクターはすり抜けます。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>As A Target</source>
        <translation>ターゲットとして</translation>
    </message>
    <message>
        <source>Point Name</source>
        <translation>ポイント名</translation>
    </message>
    <message>
        <source>Such as head, or weak spot.</source>
        <translation>頭、弱点などです。</translation>
    </message>
    <message>
        <source>Point Offset</source>
        <translation>ポイントのオフセット</translation>
    </message>
    <message>
        <source>From the actor&apos;s feet: forward, right and up as they stand.</source>
        <translation>アクターの足元から見た前、右、上です。</translation>
    </message>
    <message>
        <source>Can Be Locked</source>
        <translation>ロック可能</translation>
    </message>
    <message>
        <source>Unticked, the actor is a bystander.</source>
        <translation>オフにするとアクターは傍観者になります。</translation>
    </message>
    <message>
        <source>Own Reach</source>
        <translation>固有の届く距離</translation>
    </message>
    <message>
        <source>How far away this actor can be locked from. 0 takes the preset&apos;s reach.</source>
        <translation>このアクターをロックできる距離です。0 でプリセットの値を使います。</translation>
    </message>
    <message>
        <source>Acquire Weight</source>
        <translation>選ばれやすさ</translation>
    </message>
    <message>
        <source>At 2 this actor is picked over another who is up to twice as well placed.</source>
        <translation>2 にすると、2 倍まで有利な位置の相手よりも優先して選ばれます。</translation>
    </message>
    <message>
        <source>Own Preset</source>
        <translation>固有のプリセット</translation>
    </message>
    <message>
        <source>The preset that is requested while this actor is the target.</source>
        <translation>このアクターがターゲットの間に要求されるプリセットです。</translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie.</source>
        <translation>数値の大きい方、同じなら後の要求が勝ちます。</translation>
    </message>
    <message>
        <source>Lock Point</source>
        <translation>ロックポイント</translation>
    </message>
    <message>
        <source>Places that can be locked besides the frame point. Cycling goes through them.</source>
        <translation>基準点以外にロックできる部位です。ターゲット切替で順に選べます。</translation>
    </message>
    <message>
        <source>What the mannequin is seen to do, in rising time. One who has fallen cannot be locked.</source>
        <translation>時刻順のマネキンの動作です。倒れている間はロックできません。</translation>
    </message>
    <message>
        <source>Cycle Target</source>
        <translation>ターゲット切替</translation>
    </message>
    <message>
        <source>Let Go</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Prefer Target</source>
        <translation>ターゲットを優先</translation>
    </message>
    <message>
        <source>Frame Together</source>
        <translation>2 人を収める</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>Push Preset</source>
        <translation>プリセットをプッシュ</translation>
    </message>
    <message>
        <source>Pop Preset</source>
        <translation>プリセットをポップ</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Toggle Lock picks a target ahead, or lets go. Lock On takes the one named. Frame Together holds two in the picture with no lock, until Let Go.</source>
        <translation>「ロック切り替え」は前方のターゲットを選ぶか解除します。「ロックオン」は指定の相手をロックします。「2 人を収める」は「ロック解除」まで、ロックせずに 2 人を画面に収めます。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Which way on screen to look for the next target or lock point.</source>
        <translation>次のターゲットやロックポイントを探す画面上の方向です。</translation>
    </message>
    <message>
        <source>Steers</source>
        <translation>操作量</translation>
    </message>
    <message>
        <source>How fast the stick turns right and looks up, until the next Stick event.</source>
        <translation>次のスティックイベントまで、右と上へ回す速さです。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>The preset to push, or the one whose Two Subject Framing frames the two.</source>
        <translation>プッシュするプリセット、または「2 人のフレーミング」を使うプリセットです。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>What an enemy brings to a lock</source>
        <translation>敵がロックに持ち込む設定</translation>
    </message>
    <message>
        <source>End Shot</source>
        <translation>ショットを終了</translation>
    </message>
    <message>
        <source>Scale Time</source>
        <translation>時間をスケール</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Its Name</source>
        <translation>その名前</translation>
    </message>
    <message>
        <source>The role, as the shot&apos;s keys call it.</source>
        <translation>ショットのキーが使う役の名前です。</translation>
    </message>
    <message>
        <source>Played By</source>
        <translation>演じるアクター</translation>
    </message>
    <message>
        <source>The actor who plays it.</source>
        <translation>この役を演じるアクターです。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>基準アクター</translation>
    </message>
    <message>
        <source>The actor whose feet and heading the shot&apos;s space starts from. With nobody, the world.</source>
        <translation>足元と向きがショット空間の基準になるアクターです。未指定ならワールドです。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>追従する</translation>
    </message>
    <message>
        <source>The space moves and turns with them. Off, it stays where they were when the shot began.</source>
        <translation>空間がアクターと一緒に移動、回転します。オフならショット開始時の位置にとどまります。</translation>
    </message>
    <message>
        <source>The origin of the shot&apos;s space.</source>
        <translation>ショット空間の原点です。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The shot to play. With no reference its keys are in world space.</source>
        <translation>再生するショットです。基準がなければキーはワールド空間です。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役</translation>
    </message>
    <message>
        <source>Who plays the shot&apos;s roles. One that is not listed means the actor with that id, or for target whoever is locked.</source>
        <translation>ショットの役を演じるアクターです。一覧にない役は同じ ID のアクター、target はロック中の相手です。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Plays the shot with left and right exchanged.</source>
        <translation>ショットを左右反転して再生します。</translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation>壁を避ける</translation>
    </message>
    <message>
        <source>Ends On Gameplay</source>
        <translation>ゲームカメラで終了</translation>
    </message>
    <message>
        <source>The last key gives way to the gameplay camera, so there is nothing to blend back from.</source>
        <translation>最後のキーがゲームプレイカメラになるので、戻りのブレンドは不要です。</translation>
    </message>
    <message>
        <source>Shot Runs On</source>
        <translation>ショットの時間軸</translation>
    </message>
    <message>
        <source>On game time the fight&apos;s own hit-stops hold the shot too. The shot&apos;s time-scale track never does.</source>
        <translation>ゲーム時間ではバトル側のヒットストップでショットも止まります。ショット自身のタイムスケールでは止まりません。</translation>
    </message>
    <message>
        <source>Blends Run On</source>
        <translation>ブレンドの時間軸</translation>
    </message>
    <message>
        <source>On game time any hit-stop or slow motion holds the blends back.</source>
        <translation>ゲーム時間ではヒットストップやスローでブレンドも遅れます。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>World Speed</source>
        <translation>ワールド速度</translation>
    </message>
    <message>
        <source>0 is a hit-stop, and 0.25 is slow motion.</source>
        <translation>0 でヒットストップ、0.25 でスローモーションです。</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>継続時間</translation>
    </message>
    <message>
        <source>In real time.</source>
        <translation>実時間です。</translation>
    </message>
    <message>
        <source>Paired Actions</source>
        <translation>ペアアクション</translation>
    </message>
    <message>
        <source>Places that request a preset or a view while the player is in them.</source>
        <translation>プレイヤーが中にいる間、プリセットやビューを要求する場所です。</translation>
    </message>
    <message>
        <source>Paired Action</source>
        <translation>ペアアクション</translation>
    </message>
    <message>
        <source>Grabs and executions, whose roles carry hooks for the camera.</source>
        <translation>つかみや処刑など、役がカメラ用のフックを持つアクションです。</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Combat Style</source>
        <translation>戦闘スタイル</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Add Tag</source>
        <translation>タグを追加</translation>
    </message>
    <message>
        <source>Remove Tag</source>
        <translation>タグを削除</translation>
    </message>
    <message>
        <source>Swap Shoulder</source>
        <translation>肩を切り替え</translation>
    </message>
    <message>
        <source>Set Base Rig</source>
        <translation>ベースリグを設定</translation>
    </message>
    <message>
        <source>Push Layer</source>
        <translation>レイヤーをプッシュ</translation>
    </message>
    <message>
        <source>End Layer</source>
        <translation>レイヤーを終了</translation>
    </message>
    <message>
        <source>Show View</source>
        <translation>ビューを表示</translation>
    </message>
    <message>
        <source>End View</source>
        <translation>ビューを終了</translation>
    </message>
    <message>
        <source>Soft Target</source>
        <translation>ソフトターゲット</translation>
    </message>
    <message>
        <source>Turn View</source>
        <translation>ビューを回転</translation>
    </message>
    <message>
        <source>Step Zoom</source>
        <translation>段階ズーム</translation>
    </message>
    <message>
        <source>Reset Pan</source>
        <translation>パンをリセット</translation>
    </message>
    <message>
        <source>Ride Rail</source>
        <translation>レールを移動</translation>
    </message>
    <message>
        <source>Trauma</source>
        <translation>衝撃</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反動</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>The actor to lock, prefer, follow or frame. With nobody, a view is of the player.</source>
        <translation>ロック、優先、追従、フレーミングの対象です。未指定ならビューはプレイヤーを映します。</translation>
    </message>
    <message>
        <source>Zoom Axis</source>
        <translation>ズーム軸</translation>
    </message>
    <message>
        <source>Above 0 it shortens the arm of a rig that zooms.</source>
        <translation>0 より大きいと、ズーム可能なリグのアームを縮めます。</translation>
    </message>
    <message>
        <source>Pan Axes</source>
        <translation>パン軸</translation>
    </message>
    <message>
        <source>Pans a top-down view right and up the picture.</source>
        <translation>見下ろしビューを画面の右と上へパンします。</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>Where the mouse is on screen, for Edge Scroll.</source>
        <translation>「画面端スクロール」用のマウスの画面位置です。</translation>
    </message>
    <message>
        <source>A pop releases only the push of this name, and a push replaces one of the same name. An End event ends the shots, layers or views of this name; End Shot with none ends all.</source>
        <translation>ポップは同じ名前のプッシュだけを解除し、プッシュは同じ名前のものを置き換えます。終了イベントはこの名前のショット、レイヤー、ビューを終了します。名前のない「ショットを終了」はすべて終了します。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Such as State.Sprinting. The rig&apos;s states answer to the player&apos;s tags.</source>
        <translation>State.Sprinting などです。リグのステートはプレイヤーのタグに反応します。</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>The first slot that holds a rig supplies every base value: weapon, combat style, default.</source>
        <translation>武器、戦闘スタイル、既定の順で、最初にリグが入っているスロットがすべての基本値を決めます。</translation>
    </message>
    <message>
        <source>The rig to put in the slot, or the view to show.</source>
        <translation>スロットに入れるリグ、または表示するビューです。</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>ブレンド時間</translation>
    </message>
    <message>
        <source>The time taken to reach the view. Unticked, the view&apos;s own.</source>
        <translation>ビューに切り替わるまでの時間です。オフならビュー固有の値です。</translation>
    </message>
    <message>
        <source>Unticked, until End View.</source>
        <translation>オフなら「ビューを終了」までです。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>The actor whose layer it is.</source>
        <translation>このレイヤーを持つアクターです。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Of a top-down view: 1 turns right or zooms in, and -1 the other way.</source>
        <translation>見下ろしビューで、1 は右回転またはズームイン、-1 はその逆です。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>From 0 at the rail&apos;s first point to 1 at its end. Unticked, nearest the target again.</source>
        <translation>レールの始点が 0、終点が 1 です。オフならターゲットに最も近い位置に戻ります。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>The trauma added, the strength of the recoil, or how far the zoom is held in. The rig needs a modifier of that kind.</source>
        <translation>加える衝撃、反動の強さ、またはズームの度合いです。リグに同じ種類のモディファイアが必要です。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Seed For Play</source>
        <translation>プレイ用シード</translation>
    </message>
    <message>
        <source>Decides how the enemies circle and lunge when you play this fight yourself.</source>
        <translation>このバトルを自分でプレイするときの、敵の回り込みや突進を決めます。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>What this actor looks like</source>
        <translation>このアクターの見た目</translation>
    </message>
    <message>
        <source>Usual Clips</source>
        <translation>基本のクリップ</translation>
    </message>
    <message>
        <source>For their path and actions</source>
        <translation>パスとアクション用</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>タイムライン上</translation>
    </message>
    <message>
        <source>On The Bone</source>
        <translation>ボーンに付ける</translation>
    </message>
    <message>
        <source>A bone that the point rides, in place of an offset.</source>
        <translation>オフセットの代わりにポイントが追従するボーンです。</translation>
    </message>
    <message>
        <source>Frame Bone</source>
        <translation>基準ボーン</translation>
    </message>
    <message>
        <source>A bone for the frame point to ride. With none it rides the root, which is far steadier.</source>
        <translation>基準点が追従するボーンです。未指定ならルートに追従し、はるかに安定します。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Clips of the model to play. A later one lies over an earlier.</source>
        <translation>再生するモデルのクリップです。後のものが前のものに重なります。</translation>
    </message>
    <message>
        <source>The actor already starts an action then</source>
        <translation>その時刻にはすでにアクションがあります</translation>
    </message>
    <message>
        <source>Screen Shape</source>
        <translation>アスペクト比</translation>
    </message>
    <message>
        <source>Width over height of the screen that this fight is audited on, and opens at.</source>
        <translation>このバトルを監査し、開くときの画面の幅 ÷ 高さです。</translation>
    </message>
    <message>
        <source>Frame Of Reference</source>
        <translation>基準座標系</translation>
    </message>
    <message>
        <source>The path of a lift, a deck or a planet that carries the whole fight, level and all. The camera is carried too, and takes its up.</source>
        <translation>バトル全体をレベルごと運ぶリフト、甲板、惑星の経路です。カメラも一緒に運ばれ、その上方向に従います。</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>テレポート</translation>
    </message>
    <message>
        <source>Keeps the shot out of the level, in the ways that its own Walls allow. Off, it plays exactly as keyed.</source>
        <translation>ショット自身の壁の設定が許す方法で、レベルへのめり込みを防ぎます。オフではキーどおりに再生します。</translation>
    </message>
    <message>
        <source>Turns By</source>
        <translation>回転量</translation>
    </message>
    <message>
        <source>The camera cuts to rest wherever the player now is, with its heading turned right by this. Give their path a Hold point at the same time.</source>
        <translation>カメラはプレイヤーの現在位置へ静止状態でカットし、向きをこの角度だけ右へ回します。同じ時刻のパスにホールドの点を置いてください。</translation>
    </message>
    <message>
        <source>When the frame is here.</source>
        <translation>座標系がここにある時刻です。</translation>
    </message>
    <message>
        <source>Where the fight&apos;s origin is in the world.</source>
        <translation>バトルの原点のワールド上の位置です。</translation>
    </message>
    <message>
        <source>Linear moves steadily. Smooth eases. Hold waits and then jumps, as a shifted origin does.</source>
        <translation>リニアは等速、スムーズは緩急をつけて動きます。ホールドは待ってから、原点シフトのように跳びます。</translation>
    </message>
    <message>
        <source>A character of the project, which is scaled to the actor&apos;s height.</source>
        <translation>プロジェクトのキャラクター。アクターの身長に合わせて拡大縮小されます。</translation>
    </message>
    <message>
        <source>What is drawn, and what is an obstacle</source>
        <translation>描画する物と障害物</translation>
    </message>
    <message>
        <source>Circles And Lunges</source>
        <translation>回り込んで突進</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>動かない</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>回り込む</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>詰め寄る</translation>
    </message>
    <message>
        <source>Faces Their Opponent</source>
        <translation>相手の方を向く</translation>
    </message>
    <message>
        <source>An enemy faces the player, and the player their target, whatever the path&apos;s points say.</source>
        <translation>パスの点の向きに関係なく、敵はプレイヤーを、プレイヤーはターゲットを向きます。</translation>
    </message>
    <message>
        <source>When You Play</source>
        <translation>プレイ中の動き</translation>
    </message>
    <message>
        <source>What this enemy does when you take over the player.</source>
        <translation>プレイヤーを操作しているときの、この敵の動きです。</translation>
    </message>
    <message>
        <source>Skip Shot</source>
        <translation>ショットをスキップ</translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie. Unticked, a push has 40, a shot its own, and a view its own or 50.</source>
        <translation>最も高いものが優先され、同値なら最新の要求が選ばれます。チェックなしでは、プッシュは 40、ショットは自身の値、ビューは自身の値か 50 です。</translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts. Unticked, the shot&apos;s own.</source>
        <translation>ショットに達するまでの時間。0 ならカット。チェックなしではショット自身の値です。</translation>
    </message>
    <message>
        <source>The time taken to return after the last key; 0 cuts. Unticked, the shot&apos;s own.</source>
        <translation>最後のキーの後に戻る時間。0 ならカット。チェックなしではショット自身の値です。</translation>
    </message>
</context>
<context>
    <name>FightHandles</name>
    <message>
        <source>Turn %1</source>
        <translation>%1 を回転</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 のサイズを変更</translation>
    </message>
    <message>
        <source>Add An Actor</source>
        <translation>アクターを追加</translation>
    </message>
    <message>
        <source>Add A Point To The Path</source>
        <translation>パスにポイントを追加</translation>
    </message>
    <message>
        <source>Add A Wall</source>
        <translation>壁を追加</translation>
    </message>
    <message>
        <source>Add A Volume</source>
        <translation>ボリュームを追加</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Point At %1 s</source>
        <translation>%1 秒のポイント</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>壁 %1</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>ボリューム %1</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>the version is missing; it must be %1</source>
        <translation>version がありません。%1 にしてください</translation>
    </message>
    <message>
        <source>version %1 is from a newer Twoshot; this one reads version %2</source>
        <translation>バージョン %1 は新しい Twoshot のものです。この Twoshot が読めるのはバージョン %2 です</translation>
    </message>
    <message>
        <source>%1 is not a version; it must be %2</source>
        <translation>%1 はバージョンではありません。%2 にしてください</translation>
    </message>
    <message>
        <source>the file must hold one group of settings in { }</source>
        <translation>ファイルには { } で囲んだ設定グループが 1 つ必要です</translation>
    </message>
    <message>
        <source>the format is missing; it must be one of: %1</source>
        <translation>format がありません。次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>this is a folder, where a file is needed</source>
        <translation>ファイルが必要ですが、これはフォルダーです</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>削除できません: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the file&apos;s name; it must be &quot;%2&quot;</source>
        <translation>&quot;%1&quot; はファイル名と合いません。&quot;%2&quot; にしてください</translation>
    </message>
    <message>
        <source>%1 is the wrong kind of asset; give a *%2 file</source>
        <translation>%1 はアセットの種類が違います。*%2 ファイルを指定してください</translation>
    </message>
    <message>
        <source>%1 has errors of its own</source>
        <translation>%1 自体にエラーがあります</translation>
    </message>
    <message>
        <source>there is no file %1; give a path relative to this file</source>
        <translation>ファイル %1 がありません。このファイルからの相対パスを指定してください</translation>
    </message>
    <message>
        <source>%1 is an Auto Cinematic View, which only a paired action&apos;s autoView plays; give a shot with keys</source>
        <translation>%1 は自動シネマビューで、ペアアクションの autoView でしか再生できません。キーのあるショットを指定してください</translation>
    </message>
    <message>
        <source>%1 is a shot with keys; give an Auto Cinematic View</source>
        <translation>%1 はキーのあるショットです。自動シネマビューを指定してください</translation>
    </message>
    <message>
        <source>it is read-only; check it out of version control, or make it writable</source>
        <translation>読み取り専用です。バージョン管理からチェックアウトするか、書き込み可能にしてください</translation>
    </message>
    <message>
        <source>%1 leads back to this file, in a circle; give a *%2 file</source>
        <translation>%1 はこのファイルへの循環参照です。*%2 ファイルを指定してください</translation>
    </message>
    <message>
        <source>the project&apos;s folder is no longer there</source>
        <translation>プロジェクトのフォルダーがなくなりました</translation>
    </message>
    <message>
        <source>this folder cannot be read, so any assets in it are left out</source>
        <translation>このフォルダーを読み取れないため、中のアセットは含まれません</translation>
    </message>
    <message>
        <source>this link leads nowhere, so any assets behind it are left out</source>
        <translation>このリンクの先が存在しないため、その先のアセットは含まれません</translation>
    </message>
    <message>
        <source>this is one of the inputs, so it was left alone; choose another output</source>
        <translation>これは入力の一つなので変更しませんでした。別の出力先を選んでください</translation>
    </message>
    <message>
        <source>%1 uses this file, so it was left alone; choose another output</source>
        <translation>%1 がこのファイルを使っているため変更しませんでした。別の出力先を選んでください</translation>
    </message>
    <message>
        <source>this is an asset, so it was left alone; choose another output, or replace it on purpose with --force</source>
        <translation>これはアセットなので変更しませんでした。別の出力先を選ぶか、--force で意図的に置き換えてください</translation>
    </message>
    <message>
        <source>Twoshot did not make this file, so it was left alone; choose another output, or replace it on purpose with --force</source>
        <translation>このファイルは Twoshot が作成したものではないため、変更しませんでした。別の出力先を選ぶか、--force で明示的に置き換えてください</translation>
    </message>
    <message>
        <source>it cannot be replaced, and is as it was; if another program has it open, close that (%1)</source>
        <translation>置き換えられなかったため、元のままです。他のプログラムで開いている場合は閉じてください（%1）</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>Focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>You</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Gives the game a depth of field. The preview tints the plane of focus, and dims what is not sharp.</source>
        <translation>ゲームに被写界深度を渡します。プレビューではピント面に色を付け、ボケる部分を暗くします。</translation>
    </message>
    <message>
        <source>What Is Sharp</source>
        <translation>ピントの対象</translation>
    </message>
    <message>
        <source>For both, the lens stops down as far as it must to hold the two.</source>
        <translation>「両方」では 2 人にピントが合うまで絞ります。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>The f-number of the lens, on a sensor 36 mm wide. Lower blurs more.</source>
        <translation>幅 36 mm のセンサーでの F 値です。小さいほどボケます。</translation>
    </message>
    <message>
        <source>Pull Time</source>
        <translation>ピント送り時間</translation>
    </message>
    <message>
        <source>How long the focus trails its subject.</source>
        <translation>フォーカスが被写体に遅れる時間です。</translation>
    </message>
</context>
<context>
    <name>Follow</name>
    <message>
        <source>How It Follows</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Lets the camera lag behind each fighter&apos;s moves.</source>
        <translation>各キャラクターの動きにカメラを遅れて追従させます。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横方向</translation>
    </message>
    <message>
        <source>How fast it catches up with a move across the picture. Lower is lazier; 0 means no lag.</source>
        <translation>画面を横切る動きに追いつく速さです。小さいほどゆったりし、0 で遅れなしです。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>奥行き方向</translation>
    </message>
    <message>
        <source>How fast it catches up with a move towards or away from the camera.</source>
        <translation>カメラに近づく、または遠ざかる動きに追いつく速さです。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上下方向</translation>
    </message>
    <message>
        <source>How fast it catches up with a jump or a fall.</source>
        <translation>ジャンプや落下に追いつく速さです。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Gives each spot a dead zone and a soft zone.</source>
        <translation>各スポットにデッドゾーンとソフトゾーンを付けます。</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>デッドゾーン</translation>
    </message>
    <message>
        <source>How far from their spot a fighter may stray before the camera follows.</source>
        <translation>カメラが追い始めるまでにスポットからずれてよい量です。</translation>
    </message>
    <message>
        <source>Soft Zone</source>
        <translation>ソフトゾーン</translation>
    </message>
    <message>
        <source>The furthest from their spot that lag may leave them.</source>
        <translation>遅れによってスポットからずれる最大量です。</translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>You</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Pull Back, Widen, Tilt</source>
        <translation>後退、広角、傾き</translation>
    </message>
    <message>
        <source>Pull Back, Tilt, Widen</source>
        <translation>後退、傾き、広角</translation>
    </message>
    <message>
        <source>Widen, Pull Back, Tilt</source>
        <translation>広角、後退、傾き</translation>
    </message>
    <message>
        <source>Widen, Tilt, Pull Back</source>
        <translation>広角、傾き、後退</translation>
    </message>
    <message>
        <source>Tilt, Pull Back, Widen</source>
        <translation>傾き、後退、広角</translation>
    </message>
    <message>
        <source>Tilt, Widen, Pull Back</source>
        <translation>傾き、広角、後退</translation>
    </message>
    <message>
        <source>Who Keeps Their Spot</source>
        <translation>スポットを保つ側</translation>
    </message>
    <message>
        <source>Who stays on their ring when both cannot. The player stays in frame either way.</source>
        <translation>両立できないときにリングにとどまる側です。どちらでもプレイヤーは画面内に残ります。</translation>
    </message>
    <message>
        <source>Safe Margin</source>
        <translation>安全マージン</translation>
    </message>
    <message>
        <source>The border of the picture that the other fighter is kept out of.</source>
        <translation>もう一方を入れないようにする画面の縁です。</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>対処の順序</translation>
    </message>
    <message>
        <source>What is tried first to keep the other in frame. Each is used up to its cap before the next; pulling back is capped in Limits.</source>
        <translation>もう一方を画面に収めるために試す順序です。上限まで使ってから次へ進みます。後退の上限は「制限」にあります。</translation>
    </message>
    <message>
        <source>Widen The Lens Up To</source>
        <translation>画角を広げる上限</translation>
    </message>
    <message>
        <source>The most that may be added to the field of view.</source>
        <translation>画角に加えてよい最大量です。</translation>
    </message>
    <message>
        <source>Tilt Past The Limit Up To</source>
        <translation>傾きの超過上限</translation>
    </message>
    <message>
        <source>How far the camera may go beyond its lowest or highest tilt.</source>
        <translation>傾きの下限や上限を超えてよい角度です。</translation>
    </message>
    <message>
        <source>Framing Detail</source>
        <translation>フレーミングの詳細</translation>
    </message>
</context>
<context>
    <name>GameExport</name>
    <message>
        <source>Wrote %1. Assets: %2. Baked cameras: %3. Traces: %4. Its README.md says what to do next.</source>
        <translation>%1 を書き出しました。アセット: %2、ベイクしたカメラ: %3、トレース: %4。次の手順は README.md にあります。</translation>
    </message>
    <message>
        <source>It has no libraries for %1, since this Twoshot has none; the README says how to build them.</source>
        <translation>この Twoshot にないため、%1 用のライブラリは含まれません。ビルド方法は README にあります。</translation>
    </message>
    <message>
        <source>The assets lost nothing. The baked copies in shots dropped: %1.</source>
        <translation>アセットから失われたものはありません。shots 内のベイク版で失われたもの: %1。</translation>
    </message>
    <message>
        <source>The game knows these by other names: %1.</source>
        <translation>ゲームでは次の名前に変わります: %1。</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Baked %1: %2.</source>
        <translation>%1ベイク: %2。</translation>
    </message>
    <message>
        <source>These have no baked copy: %1.</source>
        <translation>ベイク版がないもの: %1。</translation>
    </message>
    <message>
        <source>The game has older versions of these, which were not part of this export: %1.</source>
        <translation>次のものは今回のエクスポートに含まれず、ゲームには古い版があります: %1。</translation>
    </message>
    <message>
        <source>Wrote the demo game %1. Open its project.godot in Godot 4, and press F5.</source>
        <translation>デモゲーム %1 を書き出しました。その project.godot を Godot 4 で開き、F5 を押してください。</translation>
    </message>
    <message>
        <source>Its Linux libraries need a system as new as this one; the README says how to build others.</source>
        <translation>Linux 用ライブラリには、このシステムと同程度に新しい環境が必要です。ほかのもののビルド方法は README にあります。</translation>
    </message>
</context>
<context>
    <name>Gave</name>
    <message>
        <source>Close Range</source>
        <translation>至近距離</translation>
    </message>
    <message>
        <source>Close Range added %1 cm</source>
        <translation>至近距離で %1 cm 追加</translation>
    </message>
    <message>
        <source>Too close</source>
        <translation>近すぎます</translation>
    </message>
    <message>
        <source>Too close for these spots</source>
        <translation>このスポットには近すぎます</translation>
    </message>
    <message>
        <source>Come Round</source>
        <translation>回り込み</translation>
    </message>
    <message>
        <source>Come Round held back %1°</source>
        <translation>回り込みを %1° 制限</translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation>傾きの下限</translation>
    </message>
    <message>
        <source>Lowest Tilt held back %1°</source>
        <translation>傾きの下限で %1° 制限</translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation>傾きの上限</translation>
    </message>
    <message>
        <source>Highest Tilt held back %1°</source>
        <translation>傾きの上限で %1° 制限</translation>
    </message>
    <message>
        <source>Pulled back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Pulled back %1 cm</source>
        <translation>%1 cm 後退</translation>
    </message>
    <message>
        <source>Stand Back</source>
        <translation>後退距離</translation>
    </message>
    <message>
        <source>Cannot stand back far enough</source>
        <translation>十分に後退できません</translation>
    </message>
    <message>
        <source>World Yaw</source>
        <translation>ワールドヨー</translation>
    </message>
    <message>
        <source>The world yaw range held back %1°</source>
        <translation>ワールドヨーの範囲で %1° 制限</translation>
    </message>
    <message>
        <source>Lens widened</source>
        <translation>画角を拡大</translation>
    </message>
    <message>
        <source>Widened the lens by %1°</source>
        <translation>画角を %1° 拡大</translation>
    </message>
    <message>
        <source>Tilted past</source>
        <translation>傾きを超過</translation>
    </message>
    <message>
        <source>Tilted %1° past the limit</source>
        <translation>制限を %1° 超えて傾斜</translation>
    </message>
    <message>
        <source>Big target</source>
        <translation>大型の敵</translation>
    </message>
    <message>
        <source>Stood back %1 cm for a big target</source>
        <translation>大型の敵のため %1 cm 後退</translation>
    </message>
    <message>
        <source>The group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Pulled back %1 cm for the group</source>
        <translation>グループのため %1 cm 後退</translation>
    </message>
    <message>
        <source>Kept you in frame</source>
        <translation>自分を画面内に維持</translation>
    </message>
    <message>
        <source>Moved %1 cm to keep you in frame</source>
        <translation>自分を収めるため %1 cm 移動</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The ground lifted it %1 cm</source>
        <translation>地面により %1 cm 上昇</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation>最大旋回速度</translation>
    </message>
    <message>
        <source>Top Turn Rate left it %1° behind</source>
        <translation>最大旋回速度により %1° の遅れ</translation>
    </message>
    <message>
        <source>Heading held</source>
        <translation>方位を保持</translation>
    </message>
    <message>
        <source>heading held %1°</source>
        <translation>方位の保持 %1°</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>lag %1 cm</source>
        <translation>遅れ %1 cm</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>スプリング</translation>
    </message>
    <message>
        <source>springs %1°</source>
        <translation>スプリング %1°</translation>
    </message>
    <message>
        <source>The Stick</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>steered %1°</source>
        <translation>操作 %1°</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>ブレンド中</translation>
    </message>
    <message>
        <source>blending</source>
        <translation>ブレンド中</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>effects %1°</source>
        <translation>エフェクト %1°</translation>
    </message>
    <message>
        <source>Out of frame</source>
        <translation>画面外</translation>
    </message>
    <message>
        <source>The target is out of frame</source>
        <translation>ターゲットが画面外です</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>A key cannot be solved, so the pose holds</source>
        <translation>キーが解けないため、ポーズを保持します</translation>
    </message>
    <message>
        <source>A wall brought it in %1 cm</source>
        <translation>壁で %1 cm 寄りました</translation>
    </message>
    <message>
        <source>Swung round</source>
        <translation>回り込み</translation>
    </message>
    <message>
        <source>A wall swung it %1° round</source>
        <translation>壁で %1° 回り込みました</translation>
    </message>
    <message>
        <source>Aimed again</source>
        <translation>向きを修正</translation>
    </message>
    <message>
        <source>Aimed %1° aside after a wall</source>
        <translation>壁のため向きを %1° ずらしました</translation>
    </message>
    <message>
        <source>Widened</source>
        <translation>画角を拡大</translation>
    </message>
    <message>
        <source>A wall widened the lens by %1°</source>
        <translation>壁で画角を %1° 広げました</translation>
    </message>
    <message>
        <source>Shot moved</source>
        <translation>ショットを移動</translation>
    </message>
    <message>
        <source>The level is in the way, so the shot is moved</source>
        <translation>レベルが邪魔になるため、ショットを移動しています</translation>
    </message>
    <message>
        <source>Shot replaced</source>
        <translation>ショットを差し替え</translation>
    </message>
    <message>
        <source>The level leaves no room for the shot</source>
        <translation>レベル内にショットの空間がありません</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>上昇</translation>
    </message>
    <message>
        <source>A wall raised it %1°</source>
        <translation>壁により %1° 上昇</translation>
    </message>
    <message>
        <source>Ducked</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>A wall lowered it %1°</source>
        <translation>壁により %1° 下降</translation>
    </message>
</context>
<context>
    <name>Group</name>
    <message>
        <source>Frame The Group</source>
        <translation>グループを収める</translation>
    </message>
    <message>
        <source>Pulls back to keep the enemies near the target in frame as well.</source>
        <translation>ターゲット付近の敵も画面に入るように後退します。</translation>
    </message>
    <message>
        <source>Up To</source>
        <translation>最大人数</translation>
    </message>
    <message>
        <source>How many other enemies count. Those nearest the target do.</source>
        <translation>対象にするほかの敵の数です。ターゲットに近い順に数えます。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>How near the target they must be. They fade in over the outer quarter of this.</source>
        <translation>ターゲットからの距離です。外側の 4 分の 1 で徐々に効き始めます。</translation>
    </message>
    <message>
        <source>Pull Back Up To</source>
        <translation>後退の上限</translation>
    </message>
    <message>
        <source>The longest arm that the group may ask for, as a multiple of the arm.</source>
        <translation>グループのために伸ばせるアーム長の最大倍率です。</translation>
    </message>
</context>
<context>
    <name>Hooks</name>
    <message>
        <source>Event On Lock</source>
        <translation>ロック時のイベント</translation>
    </message>
    <message>
        <source>A name handed to the game when a lock starts.</source>
        <translation>ロック開始時にゲームへ渡す名前です。</translation>
    </message>
    <message>
        <source>Event On Switch</source>
        <translation>切替時のイベント</translation>
    </message>
    <message>
        <source>A name handed to the game when the target changes.</source>
        <translation>ターゲットが変わったときにゲームへ渡す名前です。</translation>
    </message>
    <message>
        <source>Event On Release</source>
        <translation>解除時のイベント</translation>
    </message>
    <message>
        <source>A name handed to the game when the player lets go.</source>
        <translation>プレイヤーが解除したときにゲームへ渡す名前です。</translation>
    </message>
    <message>
        <source>Event On Break</source>
        <translation>切断時のイベント</translation>
    </message>
    <message>
        <source>A name handed to the game when the lock breaks or the target is lost.</source>
        <translation>ロックが切れたとき、または見失ったときにゲームへ渡す名前です。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>The tags that the game is given for as long as this preset frames a lock.</source>
        <translation>このプリセットでロックしている間、ゲームに渡すタグです。</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>フック</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>the file states no unit, so check that size</source>
        <translation>ファイルに単位の指定がないため、サイズを確認してください</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not the numbers frame tx ty tz rx ry rz, with or without a lens</source>
        <translation>%1 行目: &quot;%2&quot; は frame tx ty tz rx ry rz（画角は任意）の数値ではありません</translation>
    </message>
    <message>
        <source>line %1: its frame is not later than the one before</source>
        <translation>%1 行目: フレームが前の行より後になっていません</translation>
    </message>
    <message>
        <source>it has no lines of numbers</source>
        <translation>数値の行がありません</translation>
    </message>
    <message>
        <source>it holds no camera with a perspective lens</source>
        <translation>透視投影のカメラがありません</translation>
    </message>
    <message>
        <source>it has no camera called &quot;%1&quot;; it has %2</source>
        <translation>&quot;%1&quot; というカメラはありません。あるのは %2 です</translation>
    </message>
    <message>
        <source>its camera runs for more than an hour</source>
        <translation>カメラの長さが 1 時間を超えています</translation>
    </message>
    <message>
        <source>its camera makes no valid shot: %1: %2</source>
        <translation>カメラから有効なショットを作れません: %1: %2</translation>
    </message>
    <message>
        <source>the camera does not move, so the shot holds for a second</source>
        <translation>カメラが動かないため、ショットは 1 秒間静止します</translation>
    </message>
    <message>
        <source>%1 keys over %2 s at %3 fps, within %4 cm and %5° of every frame</source>
        <translation>キー %1 個、%2 秒、%3 fps。全フレームで誤差 %4 cm、%5° 以内</translation>
    </message>
    <message>
        <source>it took &quot;%1&quot;, of the cameras %2</source>
        <translation>カメラ %2 のうち &quot;%1&quot; を使いました</translation>
    </message>
    <message>
        <source>the skeleton is the character&apos;s own, so the clips play as they are</source>
        <translation>キャラクター自身のスケルトンなので、クリップはそのまま再生されます</translation>
    </message>
    <message>
        <source>the clips are retargeted, and the character&apos;s Bone Map shows how</source>
        <translation>クリップはリターゲットされます。対応はキャラクターのボーンマップで確認できます</translation>
    </message>
    <message>
        <source>Clips: %1.</source>
        <translation>クリップ: %1。</translation>
    </message>
    <message>
        <source>the camera has no take called &quot;%1&quot;, nor any other</source>
        <translation>カメラには「%1」というテイクも、他のテイクもありません</translation>
    </message>
    <message>
        <source>the camera has no take called &quot;%1&quot;; it has %2</source>
        <translation>カメラに「%1」というテイクはありません。あるのは %2 です</translation>
    </message>
    <message>
        <source>the take &quot;%1&quot; is a guess, since these move the camera differently: %2</source>
        <translation>テイク「%1」は推測です。次のテイクはカメラの動きが異なります: %2</translation>
    </message>
    <message>
        <source>a .chan does not say how to read it, so it is taken as %1 fps, the order %2, a sensor of %3 by %4 mm and a unit of %5 cm; Blender&apos;s usual order and sensor are XYZ and 36 by 24</source>
        <translation>.chan には読み方の記載がないため、%1 fps、順序 %2、センサー %3 × %4 mm、単位 %5 cm とみなします。Blender の通常の順序とセンサーは XYZ と 36 × 24 です</translation>
    </message>
    <message>
        <source>cuts found: %1</source>
        <translation>検出したカット: %1</translation>
    </message>
</context>
<context>
    <name>Interpolation</name>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>line %1, column %2: the number %3 is too large</source>
        <translation>%1 行 %2 列: 数値 %3 が大きすぎます</translation>
    </message>
    <message>
        <source>line %1, column %2: the file ends before its JSON does</source>
        <translation>%1 行 %2 列: JSON の途中でファイルが終わっています</translation>
    </message>
    <message>
        <source>line %1, column %2: a merge conflict is still unresolved</source>
        <translation>%1 行 %2 列: マージの競合が未解決です</translation>
    </message>
    <message>
        <source>line %1, column %2: this text is not Unicode; save the file as UTF-8</source>
        <translation>%1 行 %2 列: Unicode ではありません。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>this key is given twice; keep one of the two</source>
        <translation>このキーが 2 回あります。どちらか一方にしてください</translation>
    </message>
    <message>
        <source>line %1, column %2: the file is empty</source>
        <translation>%1 行 %2 列: ファイルが空です</translation>
    </message>
    <message>
        <source>the file is larger than the %1 MB allowed</source>
        <translation>ファイルが上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON at %3; check the commas, brackets and straight quotes here</source>
        <translation>%1 行 %2 列: %3 の位置で JSON が正しくありません。カンマ、括弧、半角の引用符を確認してください</translation>
    </message>
    <message>
        <source>this list holds more than the %1 entries allowed</source>
        <translation>このリストは上限の %1 項目を超えています</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>line %1, column %2: a zero byte; this is not UTF-8 text</source>
        <translation>%1 行 %2 列: ゼロバイトがあります。UTF-8 のテキストではありません</translation>
    </message>
    <message>
        <source>the file holds more than the %1 values allowed</source>
        <translation>ファイルの値の数が上限の %1 個を超えています</translation>
    </message>
</context>
<context>
    <name>KeyGizmo</name>
    <message>
        <source>Turn Keys</source>
        <translation>キーを回転</translation>
    </message>
    <message>
        <source>Move Keys On The Stage</source>
        <translation>ステージ上でキーを移動</translation>
    </message>
    <message>
        <source>Turn A Tangent</source>
        <translation>タンジェントを回転</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The first key stays at the start</source>
        <translation>最初のキーは先頭から動かせません</translation>
    </message>
    <message>
        <source>Frame %1 already has a key</source>
        <translation>フレーム %1 にはすでにキーがあります</translation>
    </message>
    <message>
        <source>Replaced the key on frame %1</source>
        <translation>フレーム %1 のキーを置き換えました</translation>
    </message>
    <message>
        <source>Added a key on frame %1</source>
        <translation>フレーム %1 にキーを追加しました</translation>
    </message>
    <message>
        <source>A shot needs at least two keys</source>
        <translation>ショットには 2 つ以上のキーが必要です</translation>
    </message>
    <message>
        <source>A shot starts on its first key, so the others have moved %1 s earlier</source>
        <translation>ショットは最初のキーから始まるため、ほかのキーを %1 秒早めました</translation>
    </message>
    <message>
        <source>The key on frame %1 cannot be solved here, so it has no picture to keep</source>
        <translation>フレーム %1 のキーはここでは解けないため、維持できる画がありません</translation>
    </message>
    <message>
        <source>The key on frame %1 could not show this view as it was composed, so its anchors or modes have changed</source>
        <translation>フレーム %1 のキーは元の構図設定ではこの画にできないため、アンカーかモードを変更しました</translation>
    </message>
    <message>
        <source>The key&apos;s anchors and modes cannot show that picture</source>
        <translation>このキーのアンカーとモードではその画にできません</translation>
    </message>
    <message>
        <source>The first key stays at the start, so it cannot be pinned</source>
        <translation>最初のキーは先頭に固定されているため、ピン留めできません</translation>
    </message>
    <message>
        <source>Everything must stay between the start and one hour</source>
        <translation>すべて先頭から 1 時間までに収めてください</translation>
    </message>
    <message>
        <source>A selection cannot be scaled to nothing</source>
        <translation>選択範囲を長さ 0 にはできません</translation>
    </message>
    <message>
        <source>It must end after it starts</source>
        <translation>終了は開始より後にしてください</translation>
    </message>
    <message>
        <source>Nothing comes after the playhead</source>
        <translation>再生位置より後には何もありません</translation>
    </message>
    <message>
        <source>Keys, markers and effects deleted with that time: %1</source>
        <translation>その区間と一緒に削除したキー、マーカー、エフェクト: %1</translation>
    </message>
    <message>
        <source>Each marker needs a name of its own</source>
        <translation>マーカーにはそれぞれ別の名前が必要です</translation>
    </message>
    <message>
        <source>The clipboard holds no keys</source>
        <translation>クリップボードにキーがありません</translation>
    </message>
    <message>
        <source>Keys that were replaced by the paste: %1</source>
        <translation>貼り付けで置き換えたキー: %1</translation>
    </message>
    <message>
        <source>A ripple cannot pass the key before it</source>
        <translation>リップルで直前のキーを越えることはできません</translation>
    </message>
    <message>
        <source>A shot can have %1 blocks, and last an hour</source>
        <translation>ショットのブロックは %1 個まで、長さは 1 時間までです</translation>
    </message>
    <message>
        <source>A block already starts here</source>
        <translation>ここではすでにブロックが始まっています</translation>
    </message>
    <message>
        <source>Cut on frame %1. Fly to the new angle: Shift+Enter holds it to the next cut, and Enter keys it</source>
        <translation>フレーム %1 でカットしました。新しいアングルへ移動し、Shift+Enter で次のカットまで固定、Enter でキーを打ちます</translation>
    </message>
    <message>
        <source>The first block stays at the start</source>
        <translation>最初のブロックは先頭から動かせません</translation>
    </message>
    <message>
        <source>A shot needs at least one block</source>
        <translation>ショットにはブロックが 1 つ以上必要です</translation>
    </message>
    <message>
        <source>Each block needs a name of its own</source>
        <translation>ブロックごとに別の名前が必要です</translation>
    </message>
    <message>
        <source>The marker “%1” follows the clip “%2”, which nobody plays in the fight</source>
        <translation>マーカー「%1」はクリップ「%2」に追従しますが、戦闘では誰も再生していません</translation>
    </message>
    <message>
        <source>The marker “%1” cannot follow its clip, since a key or the shot&apos;s start is in the way</source>
        <translation>キーかショットの先頭が妨げるため、マーカー「%1」はクリップに追従できません</translation>
    </message>
    <message>
        <source>This block plays another shot. Double-click it to change that one&apos;s keys</source>
        <translation>このブロックは別のショットを再生します。そのキーを変えるにはダブルクリックしてください</translation>
    </message>
    <message>
        <source>The camera follows no path here whose speed could be set</source>
        <translation>ここには速度を設定できるカメラのパスがありません</translation>
    </message>
    <message>
        <source>A key and a cut cannot pass each other</source>
        <translation>キーとカットは互いを追い越せません</translation>
    </message>
    <message>
        <source>That would leave a block with no length</source>
        <translation>ブロックの長さがなくなってしまいます</translation>
    </message>
    <message>
        <source>That marker follows a clip; move the clip</source>
        <translation>このマーカーはクリップに追従しています。クリップを動かしてください</translation>
    </message>
    <message>
        <source>That time has a cut in it; trim or delete the blocks</source>
        <translation>その範囲にはカットがあります。ブロックをトリムするか削除してください</translation>
    </message>
    <message>
        <source>That key is at a cut to another shot; trim or delete the block</source>
        <translation>このキーは別のショットへのカット上にあります。ブロックをトリムするか削除してください</translation>
    </message>
    <message>
        <source>The view now holds from frame %1 to %2, in place of the keys that were there</source>
        <translation>それまでのキーに代えて、フレーム %1 から %2 までビューを固定しました</translation>
    </message>
    <message>
        <source>A marker can follow a clip only once a fight plays this shot; click Play It Here, under In The Fight</source>
        <translation>マーカーがクリップに追従するには、戦闘がこのショットを再生する必要があります。「ここで再生する」をクリックしてください</translation>
    </message>
    <message>
        <source>The clipboard takes no blocks. Right-click one to duplicate it</source>
        <translation>ブロックはクリップボードに入れられません。複製するには右クリックしてください</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Cubic Ease In-Out</source>
        <translation>3 次イーズインアウト</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation>アーム長</translation>
    </message>
    <message>
        <source>Changes the arm of a third-person view, or the distance of a top-down one.</source>
        <translation>三人称ビューのアーム、または見下ろしビューの距離を変えます。</translation>
    </message>
    <message>
        <source>Arm Mode</source>
        <translation>アームのモード</translation>
    </message>
    <message>
        <source>Replace sets the value; Add and Scale act on what lies below.</source>
        <translation>置換は値を設定し、加算とスケールは下の値に作用します。</translation>
    </message>
    <message>
        <source>Arm Value</source>
        <translation>アームの値</translation>
    </message>
    <message>
        <source>Centimetres, or a factor.</source>
        <translation>センチメートル、または倍率です。</translation>
    </message>
    <message>
        <source>Socket Offset</source>
        <translation>ソケットオフセット</translation>
    </message>
    <message>
        <source>Changes the socket offset of a third-person view.</source>
        <translation>三人称ビューのソケットオフセットを変えます。</translation>
    </message>
    <message>
        <source>Offset Mode</source>
        <translation>オフセットのモード</translation>
    </message>
    <message>
        <source>Offset Value</source>
        <translation>オフセットの値</translation>
    </message>
    <message>
        <source>Forward, right and up: centimetres, or a factor for each.</source>
        <translation>前、右、上それぞれのセンチメートル、または倍率です。</translation>
    </message>
    <message>
        <source>Camera Tilt</source>
        <translation>カメラの傾き</translation>
    </message>
    <message>
        <source>Changes how far the view is tilted.</source>
        <translation>ビューの傾きを変えます。</translation>
    </message>
    <message>
        <source>Tilt Mode</source>
        <translation>傾きのモード</translation>
    </message>
    <message>
        <source>Tilt Value</source>
        <translation>傾きの値</translation>
    </message>
    <message>
        <source>Degrees, or a factor.</source>
        <translation>度、または倍率です。</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>Changes the lens.</source>
        <translation>画角を変えます。</translation>
    </message>
    <message>
        <source>Lens Mode</source>
        <translation>画角のモード</translation>
    </message>
    <message>
        <source>Lens Value</source>
        <translation>画角の値</translation>
    </message>
    <message>
        <source>Share Of The Time</source>
        <translation>時間の割合</translation>
    </message>
    <message>
        <source>How much of the blend has gone by.</source>
        <translation>ブレンドの進み具合です。</translation>
    </message>
    <message>
        <source>Weight There</source>
        <translation>その時点の重み</translation>
    </message>
    <message>
        <source>How much of the change is in force by then. Above 1 it overshoots.</source>
        <translation>その時点で変更が効いている割合です。1 を超えると行き過ぎます。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>What the table of layers calls it.</source>
        <translation>レイヤー表での表示名です。</translation>
    </message>
    <message>
        <source>Required Tag</source>
        <translation>必須タグ</translation>
    </message>
    <message>
        <source>It applies while the player has all of these. State is met by State.Sprinting.</source>
        <translation>プレイヤーがこれらをすべて持つ間に適用します。State は State.Sprinting でも満たされます。</translation>
    </message>
    <message>
        <source>Blocked Tag</source>
        <translation>禁止タグ</translation>
    </message>
    <message>
        <source>It does not apply while the player has any of these.</source>
        <translation>プレイヤーがこれらのどれかを持つ間は適用しません。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>The higher is on top. On a tie, the later row, and a pushed layer over any state.</source>
        <translation>高い方が上になります。同じなら後の行が上で、プッシュしたレイヤーはステートより上です。</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>ブレンドイン</translation>
    </message>
    <message>
        <source>The time taken to come into force; 0 cuts.</source>
        <translation>効き始めるまでの時間です。0 でカットします。</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>ブレンドアウト</translation>
    </message>
    <message>
        <source>The time taken to go; 0 cuts.</source>
        <translation>消えるまでの時間です。0 でカットします。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>The shape of both blends.</source>
        <translation>両方のブレンドの形です。</translation>
    </message>
    <message>
        <source>Curve Point</source>
        <translation>カーブのポイント</translation>
    </message>
    <message>
        <source>The curve runs in straight lines from 0 through these to 1.</source>
        <translation>カーブは 0 からこれらの点を通って 1 まで直線で結ばれます。</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the box.</source>
        <translation>ボックスの中心です。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Its whole length, breadth and height.</source>
        <translation>全体の長さ、幅、高さです。</translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>About the upright.</source>
        <translation>垂直軸まわりです。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the readout calls it.</source>
        <translation>情報表示での名前です。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A box or a sphere.</source>
        <translation>ボックスか球です。</translation>
    </message>
    <message>
        <source>The middle of the volume.</source>
        <translation>ボリュームの中心です。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From the centre to its edge.</source>
        <translation>中心から縁までです。</translation>
    </message>
    <message>
        <source>The preset that it requests while the player&apos;s frame point is inside.</source>
        <translation>プレイヤーの基準点が中にある間に要求するプリセットです。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Moving Prop</source>
        <translation>可動オブジェクト</translation>
    </message>
    <message>
        <source>It stands for a door or a crate: it blocks no sight, and only a rig that counts moving props avoids it.</source>
        <translation>ドアや木箱の代わりです。視線は遮らず、可動オブジェクトを考慮するリグだけが避けます。</translation>
    </message>
    <message>
        <source>Asks For The Preset</source>
        <translation>要求するプリセット</translation>
    </message>
    <message>
        <source>Asks For The View</source>
        <translation>要求するビュー</translation>
    </message>
    <message>
        <source>The rig that it asks the director for meanwhile.</source>
        <translation>その間ディレクターに要求するリグです。</translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie. Unticked it is 20, or for a view, the view&apos;s own.</source>
        <translation>数値の大きい方、同じなら後の要求が勝ちます。オフなら 20、ビューの場合はビュー固有の値です。</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>ブレンド時間</translation>
    </message>
    <message>
        <source>The time taken to reach the view. Unticked, the view&apos;s own.</source>
        <translation>ビューに切り替わるまでの時間です。オフならビュー固有の値です。</translation>
    </message>
    <message>
        <source>Leaves By</source>
        <translation>退出の余白</translation>
    </message>
    <message>
        <source>How far past its edge the player must go before it lets go, so that standing on the edge does not flicker.</source>
        <translation>解除されるまでにプレイヤーが縁から離れる距離です。縁に立ってもちらつきません。</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>Limits</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Come Round No More Than</source>
        <translation>回り込みの上限</translation>
    </message>
    <message>
        <source>How far the camera may swing from the line that joins you to the target.</source>
        <translation>自分とターゲットを結ぶ線からカメラが回り込める角度です。</translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation>傾きの下限</translation>
    </message>
    <message>
        <source>How far the camera may look down. Below 0 is below the horizon.</source>
        <translation>カメラが見下ろせる角度です。0 未満は水平線より下です。</translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation>傾きの上限</translation>
    </message>
    <message>
        <source>How far the camera may look up.</source>
        <translation>カメラが見上げられる角度です。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>How long before a limit the camera starts to slow, so that it never hits one.</source>
        <translation>制限にぶつからないよう、その手前で減速し始める幅です。</translation>
    </message>
    <message>
        <source>Close Range</source>
        <translation>至近距離</translation>
    </message>
    <message>
        <source>Fighters nearer than this are framed as if they stood this far apart.</source>
        <translation>これより近い 2 人は、この距離だけ離れているものとして構図を決めます。</translation>
    </message>
    <message>
        <source>Stand Back No More Than</source>
        <translation>最大後退距離</translation>
    </message>
    <message>
        <source>How far from you the camera may pull back to keep others in frame. It never shortens the arm.</source>
        <translation>ほかの相手を収めるために自分から離れてよい距離です。アームを縮めることはありません。</translation>
    </message>
    <message>
        <source>Limit The World Yaw</source>
        <translation>ワールドヨーを制限</translation>
    </message>
    <message>
        <source>Keeps the camera facing one way in the world, as on a set with no fourth wall. It outranks Come Round.</source>
        <translation>手前の壁がないセットのように、カメラをワールドの一方向に保ちます。「回り込み」より優先されます。</translation>
    </message>
    <message>
        <source>Leftmost Yaw</source>
        <translation>左端のヨー</translation>
    </message>
    <message>
        <source>The lowest heading in the world. 0 looks along X, and 90 along Y.</source>
        <translation>ワールドでの最小の方位です。0 が X 方向、90 が Y 方向です。</translation>
    </message>
    <message>
        <source>Rightmost Yaw</source>
        <translation>右端のヨー</translation>
    </message>
    <message>
        <source>The highest heading in the world.</source>
        <translation>ワールドでの最大の方位です。</translation>
    </message>
    <message>
        <source>Lowest Tilt On A Low Target</source>
        <translation>低いターゲットでの傾きの下限</translation>
    </message>
    <message>
        <source>Takes the place of Lowest Tilt as a short enemy comes within Close Range, so that the view does not dive.</source>
        <translation>背の低い敵が至近距離に入ると「傾きの下限」の代わりに使われ、視点の急降下を防ぎます。</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>The Smaller Turn</source>
        <translation>旋回が小さい側</translation>
    </message>
    <message>
        <source>As Authored</source>
        <translation>設定どおり</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>サイド</translation>
    </message>
    <message>
        <source>Hysteresis</source>
        <translation>ヒステリシス</translation>
    </message>
    <message>
        <source>How much turning the other side must save before the camera takes it.</source>
        <translation>反対側へ移るために必要な、旋回量の節約幅です。</translation>
    </message>
    <message>
        <source>Crossing Time</source>
        <translation>切り替わり時間</translation>
    </message>
    <message>
        <source>The time taken to settle after a change of side, or after one fighter has passed through the other.</source>
        <translation>サイドが変わった後や、一方が他方をすり抜けた後に落ち着くまでの時間です。</translation>
    </message>
    <message>
        <source>Hold The Heading Within</source>
        <translation>方位を保つ距離</translation>
    </message>
    <message>
        <source>Nearer than this the two count as overlapping, and the line keeps its heading. With Dynamics on it stays slack a little further out.</source>
        <translation>これより近いと 2 人は重なっているとみなし、ラインの方位を保ちます。ダイナミクスがオンなら、もう少し外側まで緩めます。</translation>
    </message>
    <message>
        <source>The Line</source>
        <translation>イマジナリーライン</translation>
    </message>
    <message>
        <source>Which side of the line the camera takes. On the other side the spots are mirrored, so a roll through the enemy does not swing it round. The Smaller Turn also leaves a side that a wall has cramped.</source>
        <translation>カメラがラインのどちら側に立つかです。反対側ではスポットが反転するので、敵をすり抜ける回避でも振り回されません。「旋回が小さい側」は、壁で窮屈な側からも離れます。</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>全 %1 件</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Turn To Look</source>
        <translation>向きを合わせる</translation>
    </message>
    <message>
        <source>Steady At Close Range</source>
        <translation>至近距離で安定</translation>
    </message>
    <message>
        <source>Two Subject Framing</source>
        <translation>2 人のフレーミング</translation>
    </message>
    <message>
        <source>With This Far To Go</source>
        <translation>残りの角度</translation>
    </message>
    <message>
        <source>The angle still between the view and the target.</source>
        <translation>視線とターゲットの間に残っている角度です。</translation>
    </message>
    <message>
        <source>Turns This Much Faster</source>
        <translation>旋回の倍率</translation>
    </message>
    <message>
        <source>What Turns To The Target is multiplied by at that angle.</source>
        <translation>その角度で「ターゲットへの旋回」に掛ける倍率です。</translation>
    </message>
    <message>
        <source>In a clinch the camera turns more slowly, ignores small shuffles and does not dive.</source>
        <translation>密着時は旋回を遅くし、小さな動きを無視し、真下を向かないようにします。</translation>
    </message>
    <message>
        <source>Full At</source>
        <translation>最大になる距離</translation>
    </message>
    <message>
        <source>The gap at which it is fully in force.</source>
        <translation>完全に効く間合いです。</translation>
    </message>
    <message>
        <source>Gone By</source>
        <translation>効かなくなる距離</translation>
    </message>
    <message>
        <source>The gap at which it no longer acts.</source>
        <translation>効かなくなる間合いです。</translation>
    </message>
    <message>
        <source>Tilt No Lower Than</source>
        <translation>傾きの下限</translation>
    </message>
    <message>
        <source>How far the camera may look down at close range.</source>
        <translation>至近距離でカメラが見下ろせる角度です。</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Between The Two</source>
        <translation>2 人の間</translation>
    </message>
    <message>
        <source>Turns To The Target</source>
        <translation>ターゲットへの旋回</translation>
    </message>
    <message>
        <source>How fast the view closes on the target. 0 means that it does not turn.</source>
        <translation>視線がターゲットに寄る速さです。0 で旋回しません。</translation>
    </message>
    <message>
        <source>Holds Against The Stick</source>
        <translation>スティックへの抵抗</translation>
    </message>
    <message>
        <source>How much of the player&apos;s steering is ignored. At 1 the view cannot be moved.</source>
        <translation>プレイヤーの操作を無視する割合です。1 で視点を動かせなくなります。</translation>
    </message>
    <message>
        <source>Glides To A New Target Over</source>
        <translation>切替にかける時間</translation>
    </message>
    <message>
        <source>The time of the eased turn to a new target. At 0 it turns as it does to the first.</source>
        <translation>新しいターゲットへ滑らかに向く時間です。0 なら最初のターゲットと同じ旋回です。</translation>
    </message>
    <message>
        <source>Aims At</source>
        <translation>狙う位置</translation>
    </message>
    <message>
        <source>What goes in the middle of the picture.</source>
        <translation>画面の中央に置くものです。</translation>
    </message>
    <message>
        <source>Framing Bias</source>
        <translation>構図の偏り</translation>
    </message>
    <message>
        <source>Where between the two it aims: 0 at you, 1 at the target.</source>
        <translation>2 人の間のどこを狙うかです。0 が自分、1 がターゲットです。</translation>
    </message>
    <message>
        <source>Aim Height Offset</source>
        <translation>狙う高さのオフセット</translation>
    </message>
    <message>
        <source>Raises the point that it aims at.</source>
        <translation>狙う点を持ち上げます。</translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation>傾きの下限</translation>
    </message>
    <message>
        <source>How far the camera may look down. Set both tilts alike to hold one.</source>
        <translation>カメラが見下ろせる角度です。上限と下限を同じにすると固定できます。</translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation>傾きの上限</translation>
    </message>
    <message>
        <source>How far the camera may look up.</source>
        <translation>カメラが見上げられる角度です。</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>デッドゾーン</translation>
    </message>
    <message>
        <source>How far the target may stray from the middle before the camera turns.</source>
        <translation>カメラが旋回し始めるまでにターゲットが中央からずれてよい量です。</translation>
    </message>
    <message>
        <source>Curve Point</source>
        <translation>カーブのポイント</translation>
    </message>
    <message>
        <source>Scales the turn by the angle still to go. The curve is straight between its points; with none it is flat.</source>
        <translation>残りの角度に応じて旋回を増減します。ポイント間は直線で、ポイントがなければ一定です。</translation>
    </message>
    <message>
        <source>Moves the camera to hold both in the picture. A game can also ask for it without a lock, for a conversation.</source>
        <translation>2 人が収まるようにカメラを動かします。会話などのため、ロックなしでも要求できます。</translation>
    </message>
    <message>
        <source>Slide Towards Them</source>
        <translation>相手側へ寄せる</translation>
    </message>
    <message>
        <source>At 1 the arm hangs from the point midway between the two, as it always does on a held angle.</source>
        <translation>1 でアームの支点が 2 人の中点になります。角度固定時は常にそうなります。</translation>
    </message>
    <message>
        <source>Pull Back To Fit You Both</source>
        <translation>2 人が入るまで後退</translation>
    </message>
    <message>
        <source>Lengthens the arm until both are in frame.</source>
        <translation>2 人が画面に入るまでアームを伸ばします。</translation>
    </message>
    <message>
        <source>Room Around You</source>
        <translation>周囲の余白</translation>
    </message>
    <message>
        <source>The space kept between each of you and the edge of the picture.</source>
        <translation>それぞれと画面の端の間に保つ余白です。</translation>
    </message>
    <message>
        <source>Pull Back Up To</source>
        <translation>後退の上限</translation>
    </message>
    <message>
        <source>The longest arm that fitting may ask for, as a multiple of the arm.</source>
        <translation>収めるために伸ばせるアーム長の最大倍率です。</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>The target is out of the picture</source>
        <translation>ターゲットが画面外です</translation>
    </message>
    <message>
        <source>The level hides the target</source>
        <translation>レベルがターゲットを隠しています</translation>
    </message>
    <message>
        <source>The player hides the target</source>
        <translation>プレイヤーがターゲットを隠しています</translation>
    </message>
    <message>
        <source>The player is out of the picture</source>
        <translation>プレイヤーが画面外です</translation>
    </message>
    <message>
        <source>The level hides the player</source>
        <translation>レベルがプレイヤーを隠しています</translation>
    </message>
    <message>
        <source>A wall pushes the camera onto the player</source>
        <translation>壁がカメラをプレイヤーに押し付けています</translation>
    </message>
    <message>
        <source>A wall makes the view too steep or too wide</source>
        <translation>壁のために視点が急角度または広角になりすぎています</translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of frames show the fight</source>
        <translation>フレームの%1で戦闘が映っています</translation>
    </message>
    <message>
        <source>%1. Duels: %2. Floor: %3 m².</source>
        <translation>%1。一騎打ち: %2。床面積: %3 m²。</translation>
    </message>
    <message>
        <source>At %1, %2: %3 shown. %4.</source>
        <translation>位置 %1, %2: 表示率 %3。%4。</translation>
    </message>
</context>
<context>
    <name>Markers</name>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>かっこ</translation>
    </message>
    <message>
        <source>Gives the game a marker to draw over the target, with its place on screen.</source>
        <translation>ターゲットに重ねるマーカーと、その画面位置をゲームに渡します。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>The shape that is asked for.</source>
        <translation>要求する形です。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>As a fraction of the picture&apos;s height.</source>
        <translation>画面の高さに対する割合です。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>The time that a marker takes to come and go.</source>
        <translation>マーカーが現れたり消えたりする時間です。</translation>
    </message>
    <message>
        <source>Mark The Candidates</source>
        <translation>候補にも表示</translation>
    </message>
    <message>
        <source>Also marks everyone, and every lock point, that could be locked now.</source>
        <translation>今ロックできるすべての相手とロックポイントにも表示します。</translation>
    </message>
    <message>
        <source>Candidate Size</source>
        <translation>候補のサイズ</translation>
    </message>
    <message>
        <source>As a multiple of the target&apos;s marker.</source>
        <translation>ターゲットのマーカーに対する倍率です。</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>As In The File</source>
        <translation>ファイルどおり</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A glTF, FBX, OBJ, Collada or BVH file. It is read again whenever it changes.</source>
        <translation>glTF、FBX、OBJ、Collada、BVH のファイルです。変更されるたびに読み直します。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s own unit.</source>
        <translation>ファイル自体の単位に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>Which of its axes points up.</source>
        <translation>どの軸が上を向くかです。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Where its origin lies: in the world for a level, and from the feet for a character.</source>
        <translation>原点の位置です。レベルはワールド基準、キャラクターは足元基準です。</translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turns it about the upright. A character should face along X.</source>
        <translation>垂直軸まわりに回転します。キャラクターは X 方向を向くようにしてください。</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>The clip that loops while the actor stands still.</source>
        <translation>アクターが止まっている間ループするクリップです。</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>The clip that loops while they move along their path.</source>
        <translation>パスに沿って移動する間ループするクリップです。</translation>
    </message>
    <message>
        <source>Striking</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>The clip for a strike.</source>
        <translation>攻撃のクリップです。</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>回避</translation>
    </message>
    <message>
        <source>The clip for a roll.</source>
        <translation>回避のクリップです。</translation>
    </message>
    <message>
        <source>Staggering</source>
        <translation>よろけ</translation>
    </message>
    <message>
        <source>The clip for a stagger.</source>
        <translation>よろけのクリップです。</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>転倒</translation>
    </message>
    <message>
        <source>The clip for a fall. Its last pose holds.</source>
        <translation>転倒のクリップです。最後のポーズを保持します。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>When it starts.</source>
        <translation>開始時刻です。</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>再生するクリップ</translation>
    </message>
    <message>
        <source>One of the model&apos;s clips. With none, its first.</source>
        <translation>モデルのクリップの 1 つです。未指定なら最初のものです。</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>トリム</translation>
    </message>
    <message>
        <source>How much of the clip&apos;s start is left out, such as a frame of T-pose.</source>
        <translation>T ポーズの 1 フレームなど、クリップの先頭から省く長さです。</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>継続時間</translation>
    </message>
    <message>
        <source>It loops, or is cut short, to fill this. Unticked, it plays once.</source>
        <translation>この長さになるようにループするか途中で切ります。オフなら 1 回再生します。</translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>How fast it runs.</source>
        <translation>再生の速さです。</translation>
    </message>
    <message>
        <source>Root Motion</source>
        <translation>ルートモーション</translation>
    </message>
    <message>
        <source>The clip&apos;s travel over the ground moves the actor, on top of their path. Off, it plays on the spot.</source>
        <translation>クリップの移動量をパスに加えてアクターを動かします。オフならその場で再生します。</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>ブレンド時間</translation>
    </message>
    <message>
        <source>The time taken to reach it, and to leave it.</source>
        <translation>入るときと抜けるときの時間です。</translation>
    </message>
    <message>
        <source>the texture %1 is missing or cannot be read, so a plain colour stands in</source>
        <translation>テクスチャ %1 がないか読めないため、単色で代用します</translation>
    </message>
    <message>
        <source>%1 triangles are left out because their corners are not finite</source>
        <translation>頂点が有限でないため、%1 個の三角形を除外しました</translation>
    </message>
    <message>
        <source>%1 cm tall, %2 by %3 m. Triangles: %4. Clips: %5.</source>
        <translation>高さ %1 cm、%2 × %3 m。三角形: %4、クリップ: %5。</translation>
    </message>
    <message>
        <source>reading it needs more than %1 MB of memory; it may be damaged</source>
        <translation>読み込みに %1 MB を超えるメモリが必要です。壊れている可能性があります</translation>
    </message>
    <message>
        <source>it is damaged, or holds something that Assimp cannot handle: the reader stopped</source>
        <translation>壊れているか、Assimp で扱えない内容があり、読み込みが停止しました</translation>
    </message>
    <message>
        <source>this kind of file cannot be read; give a glTF, FBX, OBJ, Collada or BVH file</source>
        <translation>この種類のファイルは読めません。glTF、FBX、OBJ、Collada、BVH を指定してください</translation>
    </message>
    <message>
        <source>it is cut short, damaged or not supported. Assimp says: %1</source>
        <translation>途中で切れているか、壊れているか、未対応です。Assimp のメッセージ: %1</translation>
    </message>
    <message>
        <source>it holds no triangles, motion or camera</source>
        <translation>三角形、モーション、カメラのいずれもありません</translation>
    </message>
    <message>
        <source>its size is not a finite number</source>
        <translation>サイズが有限の数値ではありません</translation>
    </message>
    <message>
        <source>it is not a file that can be read</source>
        <translation>読み込めるファイルではありません</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>そのファイルはありません</translation>
    </message>
    <message>
        <source>twoshot-model-reader is missing from beside Twoshot, or cannot be run</source>
        <translation>twoshot-model-reader が Twoshot と同じ場所にないか、実行できません</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>読み込みをキャンセルしました</translation>
    </message>
    <message>
        <source>reading it takes more than %1 s</source>
        <translation>読み込みに %1 秒以上かかります</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the actor has no bone called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>アクターに「%1」というボーンはありません。最も近いのは「%2」です</translation>
    </message>
    <message>
        <source>the model has no clip called &quot;%1&quot;, nor any other</source>
        <translation>モデルには「%1」も、他のクリップもありません</translation>
    </message>
    <message>
        <source>the model has no clip called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>モデルに「%1」というクリップはありません。最も近いのは「%2」です</translation>
    </message>
    <message>
        <source>%1 has no rigid mesh, so it cannot be a level</source>
        <translation>%1 には固定メッシュがないため、レベルにできません</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Part Name</source>
        <translation>パーツ名</translation>
    </message>
    <message>
        <source>The name of a part of the model. A * stands for any letters.</source>
        <translation>モデルのパーツの名前。* は任意の文字列を表します。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>What parts of the level are for. A later rule replaces an earlier.</source>
        <translation>レベルのパーツの用途。後のルールが前のルールに優先します。</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Whether the part is seen.</source>
        <translation>パーツを表示するかどうか。</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Whether the part stops the camera and blocks sight. Untick it for foliage and glass.</source>
        <translation>パーツがカメラを止め、視線を遮るかどうか。草木やガラスではオフにします。</translation>
    </message>
    <message>
        <source>Backing Off</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>The clip that loops while they move backwards.</source>
        <translation>後ろへ移動する間ループするクリップ。</translation>
    </message>
    <message>
        <source>Strafing Left</source>
        <translation>左へ横移動</translation>
    </message>
    <message>
        <source>The clip that loops while they move to their left.</source>
        <translation>左へ移動する間ループするクリップ。</translation>
    </message>
    <message>
        <source>Strafing Right</source>
        <translation>右へ横移動</translation>
    </message>
    <message>
        <source>The clip that loops while they move to their right.</source>
        <translation>右へ移動する間ループするクリップ。</translation>
    </message>
    <message>
        <source>Dodging Back</source>
        <translation>後ろへ回避</translation>
    </message>
    <message>
        <source>The clip for a roll that goes backwards.</source>
        <translation>後ろへのロールのクリップ。</translation>
    </message>
    <message>
        <source>Dodging Left</source>
        <translation>左へ回避</translation>
    </message>
    <message>
        <source>The clip for a roll that goes to their left.</source>
        <translation>左へのロールのクリップ。</translation>
    </message>
    <message>
        <source>Dodging Right</source>
        <translation>右へ回避</translation>
    </message>
    <message>
        <source>The clip for a roll that goes to their right.</source>
        <translation>右へのロールのクリップ。</translation>
    </message>
    <message>
        <source>it uses the extension %1, which is not read, so it may not be as its maker meant</source>
        <translation>読み込めない拡張 %1 を使っているため、制作者の意図と異なる場合があります</translation>
    </message>
    <message>
        <source>its take &quot;%1&quot; is left out, since it runs for more than an hour or holds too many keys</source>
        <translation>テイク「%1」は1時間を超えるかキーが多すぎるため、除外しました</translation>
    </message>
    <message>
        <source>the file gives no lens that can be read, so 60° stands in</source>
        <translation>読み取れるレンズがファイルにないため、60° で代用します</translation>
    </message>
    <message>
        <source>this format gives no zoom, focus or curve tangents; use FBX or glTF to keep them</source>
        <translation>この形式にはズーム、フォーカス、カーブの接線がありません。残すには FBX か glTF を使ってください</translation>
    </message>
    <message>
        <source>the lens shift of &quot;%1&quot; is dropped</source>
        <translation>「%1」のレンズシフトは失われます</translation>
    </message>
    <message>
        <source>the picture is taller than wide, so the sensor&apos;s width is taken to span its height, as Blender&apos;s Auto fit has it</source>
        <translation>縦長の画面なので、Blender の自動フィットと同様に、センサーの幅を画面の高さに対応させます</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at %1</source>
        <translation>%1 で途切れているか破損しています</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at line %1</source>
        <translation>%1 行目で途切れているか破損しています</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at byte %1</source>
        <translation>%1 バイト目で途切れているか破損しています</translation>
    </message>
    <message>
        <source>it needs the file %1, which is missing or cannot be read</source>
        <translation>必要なファイル %1 がないか、読み込めません</translation>
    </message>
    <message>
        <source>it needs the extension %1, which cannot be read; export it without that</source>
        <translation>読み込めない拡張 %1 が必要です。それを使わずにエクスポートしてください</translation>
    </message>
    <message>
        <source>it is FBX of version %1, which cannot be read; export it as FBX 2011 or later</source>
        <translation>読み込めないバージョン %1 の FBX です。FBX 2011 以降でエクスポートしてください</translation>
    </message>
    <message>
        <source>its take &quot;%1&quot; runs for more than an hour, or holds too many keys</source>
        <translation>テイク「%1」は1時間を超えるか、キーが多すぎます</translation>
    </message>
    <message>
        <source>the model has no part called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>モデルに「%1」というパーツはありません。最も近いのは「%2」です</translation>
    </message>
    <message>
        <source>the skeleton has no bone called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>スケルトンに「%1」というボーンはありません。最も近いのは「%2」です</translation>
    </message>
    <message>
        <source>Holds Its Last Pose</source>
        <translation>最後のポーズを保つ</translation>
    </message>
    <message>
        <source>The actor stays as the clip leaves them until their next clip, so that the dead stay down.</source>
        <translation>次のクリップまで最後のポーズのままになり、倒れた者が起き上がりません。</translation>
    </message>
</context>
<context>
    <name>Modifier</name>
    <message>
        <source>Dead-Zone Framing</source>
        <translation>デッドゾーン構図</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>注視</translation>
    </message>
    <message>
        <source>Focus Pull</source>
        <translation>ピント送り</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>ダンピング</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>シェイク</translation>
    </message>
    <message>
        <source>Speed Lens Kick</source>
        <translation>速度による画角変化</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反動</translation>
    </message>
    <message>
        <source>Head Bob</source>
        <translation>ヘッドボブ</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>リーン</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>着地</translation>
    </message>
    <message>
        <source>This View</source>
        <translation>このビュー</translation>
    </message>
    <message>
        <source>The Director</source>
        <translation>ディレクター</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Framing modifiers run first, and rest while a lock frames the picture. Shake, Zoom and Recoil wait for the game to ask.</source>
        <translation>フレーミング系は最初に実行され、ロック中は休止します。シェイク、ズーム、反動はゲームの要求を待ちます。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How much of it is in force.</source>
        <translation>効き具合です。</translation>
    </message>
    <message>
        <source>Belongs To</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>A view&apos;s acts while that view shows. The director&apos;s acts over every view while this is the base rig, and after the view&apos;s.</source>
        <translation>ビューのものは、そのビューの表示中に働きます。ディレクターのものは、これがベースリグの間、すべてのビューに後から働きます。</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>デッドゾーン</translation>
    </message>
    <message>
        <source>The camera keeps its rotation while the subject is this near the middle.</source>
        <translation>被写体が中央からこの範囲にある間、カメラは向きを保ちます。</translation>
    </message>
    <message>
        <source>From The Subject</source>
        <translation>被写体を基準にする</translation>
    </message>
    <message>
        <source>Off, the point is one of the world.</source>
        <translation>オフならワールド上の点です。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation>注視する点です。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>A smaller f-number leaves less in focus.</source>
        <translation>F 値が小さいほどピントの合う範囲が狭くなります。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The largest turn: of a shake at full trauma, of one recoil, or of a lean at full speed.</source>
        <translation>最大の回転量です。衝撃最大のシェイク、1 回の反動、最高速でのリーンに使います。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>How many times a second it changes direction.</source>
        <translation>1 秒あたりに向きが変わる回数です。</translation>
    </message>
    <message>
        <source>Trauma Fades At</source>
        <translation>衝撃の減衰</translation>
    </message>
    <message>
        <source>The trauma lost in a second. The shake goes with the square of what is left.</source>
        <translation>1 秒あたりに減る衝撃です。揺れは残量の 2 乗に比例します。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed always shakes the same way.</source>
        <translation>同じシードなら常に同じ揺れ方です。</translation>
    </message>
    <message>
        <source>Widens By</source>
        <translation>広げる量</translation>
    </message>
    <message>
        <source>What is added to the lens at full speed.</source>
        <translation>最高速で画角に加える量です。</translation>
    </message>
    <message>
        <source>Magnifies</source>
        <translation>拡大率</translation>
    </message>
    <message>
        <source>How much larger things look while the game holds the zoom.</source>
        <translation>ゲームがズームしている間の見かけの倍率です。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>How far it sinks: in each step, or after a landing at full speed.</source>
        <translation>1 歩ごと、または最高速での着地後に沈む量です。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>歩幅</translation>
    </message>
    <message>
        <source>The ground covered in one bob.</source>
        <translation>1 回の上下動で進む距離です。</translation>
    </message>
    <message>
        <source>First Person Only</source>
        <translation>一人称のみ</translation>
    </message>
    <message>
        <source>It rests in any other view.</source>
        <translation>ほかのビューでは休止します。</translation>
    </message>
    <message>
        <source>Starts At</source>
        <translation>効き始める速度</translation>
    </message>
    <message>
        <source>The player&apos;s speed at which it begins.</source>
        <translation>効き始めるプレイヤーの速度です。</translation>
    </message>
    <message>
        <source>In Full At</source>
        <translation>最大になる速度</translation>
    </message>
    <message>
        <source>The player&apos;s speed: over the ground, sideways for a lean, or downwards for a landing.</source>
        <translation>プレイヤーの速度です。通常は地上速度、リーンは横方向、着地は下方向です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How fast it follows; 0 means at once. A recoil or a landing peaks after one over this, and at 0 does nothing.</source>
        <translation>追従する速さです。0 で即時です。反動と着地はこの逆数の時間でピークになり、0 では何もしません。</translation>
    </message>
    <message>
        <source>Turning Speed</source>
        <translation>回転の速さ</translation>
    </message>
    <message>
        <source>The same for the rotation.</source>
        <translation>回転についての同じ設定です。</translation>
    </message>
</context>
<context>
    <name>NumberPrompt</name>
    <message>
        <source>Type a number from %1 to %2</source>
        <translation>%1～%2 の数値を入力してください</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Player&apos;s Lens Offset</source>
        <translation>プレイヤーの画角補正</translation>
    </message>
    <message>
        <source>A player&apos;s option: added to the field of view of every view and lock, and not to shots.</source>
        <translation>プレイヤー向けオプションです。すべてのビューとロックの画角に加算し、ショットには加算しません。</translation>
    </message>
    <message>
        <source>Player&apos;s Motion Scale</source>
        <translation>プレイヤーの揺れ倍率</translation>
    </message>
    <message>
        <source>A player&apos;s option: takes every effect down to zero.</source>
        <translation>プレイヤー向けオプションです。すべてのエフェクトを 0 まで弱められます。</translation>
    </message>
</context>
<context>
    <name>Paired</name>
    <message>
        <source>Authored Shot</source>
        <translation>作成済みショット</translation>
    </message>
    <message>
        <source>A shot that plays on the action&apos;s clock.</source>
        <translation>アクションの時間軸で再生するショットです。</translation>
    </message>
    <message>
        <source>Shot Starts At</source>
        <translation>ショットの開始</translation>
    </message>
    <message>
        <source>On the action&apos;s clock.</source>
        <translation>アクションの時間軸です。</translation>
    </message>
    <message>
        <source>Placed On</source>
        <translation>配置先</translation>
    </message>
    <message>
        <source>The role whose feet and heading the shot&apos;s space starts from. With nobody, the anchor.</source>
        <translation>足元と向きがショット空間の基準になる役です。未指定ならアンカーです。</translation>
    </message>
    <message>
        <source>Looks At</source>
        <translation>注視する役</translation>
    </message>
    <message>
        <source>A role that the camera turns to, whatever its keys say.</source>
        <translation>キーの内容にかかわらずカメラが向く役です。</translation>
    </message>
    <message>
        <source>Look Offset</source>
        <translation>注視オフセット</translation>
    </message>
    <message>
        <source>From that role&apos;s frame point: forward, right and up.</source>
        <translation>その役の基準点から見た前、右、上です。</translation>
    </message>
    <message>
        <source>Shot Priority</source>
        <translation>ショットの優先度</translation>
    </message>
    <message>
        <source>Among shots the highest shows, and the newest on a tie.</source>
        <translation>ショットのうち最も高いものを表示し、同じなら新しいものを表示します。</translation>
    </message>
    <message>
        <source>Shot Blend In</source>
        <translation>ショットのイン</translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts.</source>
        <translation>ショットに入るまでの時間です。0 でカットします。</translation>
    </message>
    <message>
        <source>Shot Blend Out</source>
        <translation>ショットのアウト</translation>
    </message>
    <message>
        <source>The time taken to return; 0 cuts.</source>
        <translation>戻るまでの時間です。0 でカットします。</translation>
    </message>
    <message>
        <source>Its Name</source>
        <translation>その名前</translation>
    </message>
    <message>
        <source>What the hooks and a shot&apos;s keys call it.</source>
        <translation>フックやショットのキーが使う名前です。</translation>
    </message>
    <message>
        <source>Played By</source>
        <translation>演じるアクター</translation>
    </message>
    <message>
        <source>The actor who plays it.</source>
        <translation>この役を演じるアクターです。</translation>
    </message>
    <message>
        <source>Ends After</source>
        <translation>終了まで</translation>
    </message>
    <message>
        <source>On the action&apos;s clock. Unticked, the role runs for the whole action.</source>
        <translation>アクションの時間軸です。オフなら役はアクションの最後まで続きます。</translation>
    </message>
    <message>
        <source>Auto Cinematic View</source>
        <translation>自動シネマビュー</translation>
    </message>
    <message>
        <source>Frames this role and another for as long as it runs.</source>
        <translation>この役が続く間、もう 1 つの役と一緒に画面に収めます。</translation>
    </message>
    <message>
        <source>Focus Role</source>
        <translation>相手の役</translation>
    </message>
    <message>
        <source>The other role in the picture. With nobody, the nearest.</source>
        <translation>画面に入れるもう 1 つの役です。未指定なら最も近い役です。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>基準アクター</translation>
    </message>
    <message>
        <source>The actor whose feet and heading it starts from, as the action begins. With nobody, the world.</source>
        <translation>アクション開始時の足元と向きを基準にするアクターです。未指定ならワールドです。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the action takes place.</source>
        <translation>アクションが行われる場所です。</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>ヨー</translation>
    </message>
    <message>
        <source>The way that its front faces.</source>
        <translation>正面の向きです。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the timeline calls it.</source>
        <translation>タイムラインでの表示名です。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>When its clock starts.</source>
        <translation>時間軸が始まる時刻です。</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>継続時間</translation>
    </message>
    <message>
        <source>On its own clock.</source>
        <translation>アクション自身の時間軸です。</translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>How fast its clock runs.</source>
        <translation>時間軸の進む速さです。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役</translation>
    </message>
    <message>
        <source>Those who take part, each with any hooks for the camera.</source>
        <translation>参加する役と、それぞれのカメラ用フックです。</translation>
    </message>
    <message>
        <source>While %1 runs</source>
        <translation>%1 の間</translation>
    </message>
    <message>
        <source>None for %1</source>
        <translation>%1 にはなし</translation>
    </message>
    <message>
        <source>Role&apos;s Camera Layer</source>
        <translation>役のカメラレイヤー</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Turn Rate</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>アーム</translation>
    </message>
    <message>
        <source>Spot Error</source>
        <translation>スポット誤差</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか %1 件</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Framed with %1</source>
        <translation>%1 と一緒に表示</translation>
    </message>
    <message>
        <source>Locking on to %1</source>
        <translation>%1 にロックオン中</translation>
    </message>
    <message>
        <source>Locked on %1</source>
        <translation>%1 をロック</translation>
    </message>
    <message>
        <source>Player&apos;s camera</source>
        <translation>プレイヤーカメラ</translation>
    </message>
    <message>
        <source>Lock broken</source>
        <translation>ロック切断</translation>
    </message>
    <message>
        <source>Target lost</source>
        <translation>ターゲット消失</translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation>解除中</translation>
    </message>
    <message>
        <source>%1, the base preset (%3)</source>
        <translation>%1、ベースプリセット (%3)</translation>
    </message>
    <message>
        <source>%1, for the volume %2 (%3)</source>
        <translation>%1、ボリューム %2 による (%3)</translation>
    </message>
    <message>
        <source>%1, brought by %2 (%3)</source>
        <translation>%1、%2 固有 (%3)</translation>
    </message>
    <message>
        <source>%1, pushed as %2 (%3)</source>
        <translation>%1、%2 としてプッシュ (%3)</translation>
    </message>
    <message>
        <source>No preset: it turns to look</source>
        <translation>プリセットなし: 向くだけです</translation>
    </message>
    <message>
        <source>Beneath</source>
        <translation>下位</translation>
    </message>
    <message>
        <source>You at %1, %2</source>
        <translation>自分 %1, %2</translation>
    </message>
    <message>
        <source>You are behind the camera</source>
        <translation>自分はカメラの後ろです</translation>
    </message>
    <message>
        <source>target at %1, %2</source>
        <translation>ターゲット %1, %2</translation>
    </message>
    <message>
        <source>the target is behind the camera</source>
        <translation>ターゲットはカメラの後ろです</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>sharp from %1 to %2 m</source>
        <translation>ピント範囲 %1～%2 m</translation>
    </message>
    <message>
        <source>sharp from %1 m on</source>
        <translation>ピント範囲 %1 m 以遠</translation>
    </message>
    <message>
        <source>Focus %1 m at f/%2</source>
        <translation>フォーカス %1 m、f/%2</translation>
    </message>
    <message>
        <source>Lock effect</source>
        <translation>ロックのエフェクト</translation>
    </message>
    <message>
        <source>Switch effect</source>
        <translation>切替のエフェクト</translation>
    </message>
    <message>
        <source>Release effect</source>
        <translation>解除のエフェクト</translation>
    </message>
    <message>
        <source>Break effect</source>
        <translation>切断のエフェクト</translation>
    </message>
    <message>
        <source>Loss effect</source>
        <translation>消失のエフェクト</translation>
    </message>
    <message>
        <source>Cue %1</source>
        <translation>キュー %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>イベント %1</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>手持ち</translation>
    </message>
    <message>
        <source>Faces the way they move</source>
        <translation>移動方向を向く</translation>
    </message>
    <message>
        <source>Faces the way you look</source>
        <translation>視線の方向を向く</translation>
    </message>
    <message>
        <source>Faces the target</source>
        <translation>ターゲットを向く</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>タグ %1</translation>
    </message>
    <message>
        <source>lens %1°</source>
        <translation>画角 %1°</translation>
    </message>
    <message>
        <source>arm %1 cm</source>
        <translation>アーム %1 cm</translation>
    </message>
    <message>
        <source>Others in the group: %1</source>
        <translation>グループのほかの敵: %1</translation>
    </message>
    <message>
        <source>In motion</source>
        <translation>動作中</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Hit-stop</source>
        <translation>ヒットストップ</translation>
    </message>
    <message>
        <source>The world runs at %1×</source>
        <translation>ワールド速度 %1×</translation>
    </message>
    <message>
        <source>Idle shot</source>
        <translation>待機ショット</translation>
    </message>
    <message>
        <source>%1, the default view (%2)</source>
        <translation>%1、既定のビュー (%2)</translation>
    </message>
    <message>
        <source>%1, for a volume (%2)</source>
        <translation>%1、ボリュームによる (%2)</translation>
    </message>
    <message>
        <source>%1, asked for by the game (%2)</source>
        <translation>%1、ゲームの要求 (%2)</translation>
    </message>
    <message>
        <source>The game&apos;s own camera</source>
        <translation>ゲーム独自のカメラ</translation>
    </message>
    <message>
        <source>The lock leaves this view the camera</source>
        <translation>ロック中もこのビューがカメラを保持します</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>It plays mirrored</source>
        <translation>左右反転して再生中</translation>
    </message>
    <message>
        <source>It plays turned by %1°</source>
        <translation>%1° 回転して再生中</translation>
    </message>
    <message>
        <source>Its fallback plays instead</source>
        <translation>代替ショットを再生中</translation>
    </message>
    <message>
        <source>The gameplay camera stays</source>
        <translation>ゲームカメラのままです</translation>
    </message>
    <message>
        <source>You are faded by %1%</source>
        <translation>プレイヤーを %1% フェード中</translation>
    </message>
    <message>
        <source>It comes in towards its subject</source>
        <translation>被写体に近づきます</translation>
    </message>
</context>
<context>
    <name>RecoveryWords</name>
    <message>
        <source>%1 (to be deleted)</source>
        <translation>%1（削除予定）</translation>
    </message>
    <message>
        <source>%1 (its file has changed since)</source>
        <translation>%1（その後ファイルが変更されています）</translation>
    </message>
    <message>
        <source>Twoshot was stopped with unsaved work in %1. It was last autosaved on %2.</source>
        <translation>%1 に未保存の作業が残ったまま Twoshot が終了しました。最後の自動保存は %2 です。</translation>
    </message>
    <message>
        <source>the starter project</source>
        <translation>スタータープロジェクト</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
</context>
<context>
    <name>Rig</name>
    <message>
        <source>Third person, lens %1°</source>
        <translation>三人称、画角 %1°</translation>
    </message>
    <message>
        <source>%1 m straight behind</source>
        <translation>真後ろ %1 m</translation>
    </message>
    <message>
        <source>%1 m back, over the right shoulder</source>
        <translation>後方 %1 m、右肩越し</translation>
    </message>
    <message>
        <source>%1 m back, over the left shoulder</source>
        <translation>後方 %1 m、左肩越し</translation>
    </message>
    <message>
        <source>Half way there in %1 s</source>
        <translation>%1 秒で半分追いつく</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>アーム</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>Third Person</source>
        <translation>三人称</translation>
    </message>
    <message>
        <source>Keep The Width</source>
        <translation>幅を保つ</translation>
    </message>
    <message>
        <source>Keep The Height</source>
        <translation>高さを保つ</translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation>アーム長</translation>
    </message>
    <message>
        <source>How far behind the player&apos;s frame point the camera hangs.</source>
        <translation>プレイヤーの基準点からカメラまでの後方距離です。</translation>
    </message>
    <message>
        <source>Socket Offset</source>
        <translation>ソケットオフセット</translation>
    </message>
    <message>
        <source>Shifts the camera at the end of its arm: forward, right and up.</source>
        <translation>アームの先でカメラを前、右、上へずらします。</translation>
    </message>
    <message>
        <source>Position Lag Speed</source>
        <translation>位置の追従速度</translation>
    </message>
    <message>
        <source>How fast the camera catches up with the player. Lower is lazier; 0 means no lag.</source>
        <translation>カメラがプレイヤーに追いつく速さです。小さいほどゆったりし、0 で遅れなしです。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The kind of camera.</source>
        <translation>カメラの種類です。</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens.</source>
        <translation>レンズの水平画角です。</translation>
    </message>
    <message>
        <source>On Other Screens</source>
        <translation>ほかの画面比率では</translation>
    </message>
    <message>
        <source>What stays as it is at 16:9 when the screen is wider or narrower. It holds for locks and shots too.</source>
        <translation>画面が 16:9 より広い、または狭いときに保つものです。ロックとショットにも適用します。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>First person, lens %1°</source>
        <translation>一人称、画角 %1°</translation>
    </message>
    <message>
        <source>Fixed, lens %1°</source>
        <translation>固定、画角 %1°</translation>
    </message>
    <message>
        <source>On a rail, lens %1°</source>
        <translation>レール、画角 %1°</translation>
    </message>
    <message>
        <source>Top-down, lens %1°</source>
        <translation>見下ろし、画角 %1°</translation>
    </message>
    <message>
        <source>In a headset</source>
        <translation>ヘッドセット</translation>
    </message>
    <message>
        <source>Turned by look input</source>
        <translation>視点入力で回転</translation>
    </message>
    <message>
        <source>Turning with the character</source>
        <translation>キャラクターと一緒に回転</translation>
    </message>
    <message>
        <source>Quite still</source>
        <translation>完全に静止</translation>
    </message>
    <message>
        <source>Tracking and zooming</source>
        <translation>追尾とズーム</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>追尾</translation>
    </message>
    <message>
        <source>A loop through %1 points</source>
        <translation>%1 点を通るループ</translation>
    </message>
    <message>
        <source>Through %1 points</source>
        <translation>%1 点を通過</translation>
    </message>
    <message>
        <source>%1° down from %2 m</source>
        <translation>%2 m から %1° 見下ろす</translation>
    </message>
    <message>
        <source>Sensitivity %1×</source>
        <translation>感度 %1×</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>%1 m/s, up to %2 m</source>
        <translation>%1 m/s、最大 %2 m</translation>
    </message>
    <message>
        <source>From %1 to %2 m</source>
        <translation>%1～%2 m</translation>
    </message>
    <message>
        <source>From %1° to %2°</source>
        <translation>%1°～%2°</translation>
    </message>
    <message>
        <source>After %1 s, at %2°/s</source>
        <translation>%1 秒後、%2°/s</translation>
    </message>
    <message>
        <source>Outside %1°</source>
        <translation>%1° の外側</translation>
    </message>
    <message>
        <source>Drifts after %1 s</source>
        <translation>%1 秒後に漂う</translation>
    </message>
    <message>
        <source>A shot after %1 s</source>
        <translation>%1 秒後にショット</translation>
    </message>
    <message>
        <source>Cuts in</source>
        <translation>カットで入る</translation>
    </message>
    <message>
        <source>Blends in over %1 s</source>
        <translation>%1 秒でブレンドイン</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Where It Stands</source>
        <translation>設置位置</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>From Above</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>視点操作</translation>
    </message>
    <message>
        <source>Panning</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Yaw Limits</source>
        <translation>ヨーの制限</translation>
    </message>
    <message>
        <source>Auto Recenter</source>
        <translation>自動リセンター</translation>
    </message>
    <message>
        <source>Soft Follow</source>
        <translation>ソフト追従</translation>
    </message>
    <message>
        <source>States</source>
        <translation>ステート</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>モディファイア</translation>
    </message>
    <message>
        <source>Among The Views</source>
        <translation>ビュー間の関係</translation>
    </message>
    <message>
        <source>Eye Offset</source>
        <translation>目のオフセット</translation>
    </message>
    <message>
        <source>From the character&apos;s eyes: forward, right and up.</source>
        <translation>キャラクターの目から見た前、右、上です。</translation>
    </message>
    <message>
        <source>Height Smoothing</source>
        <translation>高さのスムージング</translation>
    </message>
    <message>
        <source>The time constant with which the eyes follow a step or a crouch. Nothing else lags.</source>
        <translation>段差やしゃがみに目が追従する時定数です。ほかに遅れはありません。</translation>
    </message>
    <message>
        <source>Pitch Limit</source>
        <translation>ピッチの制限</translation>
    </message>
    <message>
        <source>How far the player can look up and down.</source>
        <translation>プレイヤーが上下を見られる角度です。</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>ヨー</translation>
    </message>
    <message>
        <source>Following, the game turns the character and the view with them. Free, look input turns it.</source>
        <translation>追従ではゲームがキャラクターを回し、視点も一緒に回ります。自由では視点入力で回します。</translation>
    </message>
    <message>
        <source>Headset</source>
        <translation>ヘッドセット</translation>
    </message>
    <message>
        <source>Gives only a position and a yaw, for the headset to add to. Nothing tilts, rolls or shakes it.</source>
        <translation>位置とヨーだけを渡し、残りはヘッドセットに任せます。傾き、ロール、シェイクは加えません。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where it stands in the world.</source>
        <translation>ワールドでの位置です。</translation>
    </message>
    <message>
        <source>Tracks Its Target</source>
        <translation>対象を追尾</translation>
    </message>
    <message>
        <source>Turns to the player, or to whoever the game names, and focuses on them.</source>
        <translation>プレイヤーかゲームが指定した相手を向き、ピントを合わせます。</translation>
    </message>
    <message>
        <source>Target Offset</source>
        <translation>対象のオフセット</translation>
    </message>
    <message>
        <source>From the target&apos;s feet to the point that it looks at.</source>
        <translation>対象の足元から注視点までです。</translation>
    </message>
    <message>
        <source>Tracking Time</source>
        <translation>追尾時間</translation>
    </message>
    <message>
        <source>The time constant with which it turns after them.</source>
        <translation>対象を追って回転する時定数です。</translation>
    </message>
    <message>
        <source>Frame Target</source>
        <translation>対象を収める</translation>
    </message>
    <message>
        <source>Narrows the lens as they go further off: never under 5°, nor over its own.</source>
        <translation>遠ざかるほど画角を狭めます。5° 未満にも、元の画角より広くもなりません。</translation>
    </message>
    <message>
        <source>Fills The Height</source>
        <translation>画面の高さに収める長さ</translation>
    </message>
    <message>
        <source>The length at the target that fills the picture&apos;s height.</source>
        <translation>対象の位置で画面の高さいっぱいになる長さです。</translation>
    </message>
    <message>
        <source>The rail runs through it. Drag it in the Stage view.</source>
        <translation>レールがこの点を通ります。ステージビューでドラッグできます。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>A smooth curve runs through these. Double-click the rail in the Stage view to add one.</source>
        <translation>これらの点を滑らかな曲線で結びます。ステージビューでレールをダブルクリックすると追加できます。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>最後の点を最初の点につなぎます。</translation>
    </message>
    <message>
        <source>From the target&apos;s feet to the point that it rides nearest to, and looks at.</source>
        <translation>対象の足元から、最寄り位置の基準と注視に使う点までです。</translation>
    </message>
    <message>
        <source>Leads By</source>
        <translation>先行距離</translation>
    </message>
    <message>
        <source>How far along the rail it rides beyond the nearest point.</source>
        <translation>最寄りの点よりレール上で先へ進む距離です。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>スムージング</translation>
    </message>
    <message>
        <source>The time constant with which it follows along the rail.</source>
        <translation>レールに沿って追従する時定数です。</translation>
    </message>
    <message>
        <source>Looks At Its Target</source>
        <translation>対象を注視</translation>
    </message>
    <message>
        <source>Off, it looks along the rail.</source>
        <translation>オフならレールの進行方向を向きます。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>From the focus to the camera.</source>
        <translation>注視点からカメラまでです。</translation>
    </message>
    <message>
        <source>Looks Down By</source>
        <translation>見下ろす角度</translation>
    </message>
    <message>
        <source>From the horizon.</source>
        <translation>水平線からの角度です。</translation>
    </message>
    <message>
        <source>The way that it faces before the player turns it.</source>
        <translation>プレイヤーが回す前の向きです。</translation>
    </message>
    <message>
        <source>Zoom Level</source>
        <translation>ズーム段階</translation>
    </message>
    <message>
        <source>The distances that the player steps between, nearest first. It starts on the middle one.</source>
        <translation>プレイヤーが切り替える距離を近い順に並べます。真ん中から始まります。</translation>
    </message>
    <message>
        <source>Follow Lag</source>
        <translation>追従の遅れ</translation>
    </message>
    <message>
        <source>The time constant with which the focus follows the player.</source>
        <translation>注視点がプレイヤーに追従する時定数です。</translation>
    </message>
    <message>
        <source>Drops To The Ground</source>
        <translation>地面に合わせる</translation>
    </message>
    <message>
        <source>Keeps the focus on whatever lies beneath it, so that a leap does not lift the view.</source>
        <translation>注視点を真下の面に保ち、ジャンプでビューが上がらないようにします。</translation>
    </message>
    <message>
        <source>Turns In Steps Of</source>
        <translation>回転の刻み</translation>
    </message>
    <message>
        <source>How far each turn takes it round.</source>
        <translation>1 回で回る角度です。</translation>
    </message>
    <message>
        <source>A Turn Takes</source>
        <translation>回転の時間</translation>
    </message>
    <message>
        <source>It is eased; 0 cuts.</source>
        <translation>イーズ付きです。0 でカットします。</translation>
    </message>
    <message>
        <source>Zoom Time</source>
        <translation>ズーム時間</translation>
    </message>
    <message>
        <source>The time constant from one level to the next.</source>
        <translation>次の段階へ移る時定数です。</translation>
    </message>
    <message>
        <source>Pan Speed</source>
        <translation>パン速度</translation>
    </message>
    <message>
        <source>At a distance of 1,400 cm, and in proportion at any other.</source>
        <translation>距離 1,400 cm での値で、ほかの距離では比例します。</translation>
    </message>
    <message>
        <source>Pans Up To</source>
        <translation>パンの上限</translation>
    </message>
    <message>
        <source>How far the focus may leave the player.</source>
        <translation>注視点がプレイヤーから離れてよい距離です。</translation>
    </message>
    <message>
        <source>Edge Scroll</source>
        <translation>画面端スクロール</translation>
    </message>
    <message>
        <source>Pans while the pointer is at the border of the picture.</source>
        <translation>ポインターが画面の端にある間パンします。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>How near the border, as a fraction of the picture.</source>
        <translation>端からの範囲（画面に対する割合）です。</translation>
    </message>
    <message>
        <source>Lets the zoom axis shorten and lengthen the arm, beneath any state.</source>
        <translation>ズーム軸でアームを伸縮できるようにします。ステートより下で作用します。</translation>
    </message>
    <message>
        <source>Zooms At</source>
        <translation>ズーム速度</translation>
    </message>
    <message>
        <source>How fast the arm shortens with the axis at 1.</source>
        <translation>軸が 1 のときにアームが縮む速さです。</translation>
    </message>
    <message>
        <source>No Nearer Than</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>The shortest arm.</source>
        <translation>最も短いアーム長です。</translation>
    </message>
    <message>
        <source>No Further Than</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>The longest arm.</source>
        <translation>最も長いアーム長です。</translation>
    </message>
    <message>
        <source>Holds the yaw to a range: of the world while it is free, or round the character while it follows them.</source>
        <translation>ヨーを範囲内に保ちます。自由ではワールド基準、追従ではキャラクター基準です。</translation>
    </message>
    <message>
        <source>Leftmost</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>For a range across 180°, let the rightmost go on past it.</source>
        <translation>180° をまたぐ範囲にするには、右端を 180° より大きくします。</translation>
    </message>
    <message>
        <source>Rightmost</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>The other end of the range.</source>
        <translation>範囲のもう一方の端です。</translation>
    </message>
    <message>
        <source>Swings behind the character while they move and the player does not steer.</source>
        <translation>移動中で視点操作がないとき、キャラクターの背後へ回り込みます。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>待ち時間</translation>
    </message>
    <message>
        <source>How long since the player last steered.</source>
        <translation>最後の視点操作からの時間です。</translation>
    </message>
    <message>
        <source>Swings At</source>
        <translation>回り込む速さ</translation>
    </message>
    <message>
        <source>How fast it comes round.</source>
        <translation>背後へ回る速さです。</translation>
    </message>
    <message>
        <source>Only Above</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>The speed that the character must have.</source>
        <translation>キャラクターに必要な速度です。</translation>
    </message>
    <message>
        <source>With no lock, turns towards the game&apos;s pick, or else the best candidate for a lock, while they are ahead.</source>
        <translation>ロックしていないとき、ゲームが指定した相手か最良の候補が前方にいれば、そちらへ向きます。</translation>
    </message>
    <message>
        <source>Turns At</source>
        <translation>旋回の速さ</translation>
    </message>
    <message>
        <source>How fast the angle outside the dead zone closes; 0 is off.</source>
        <translation>デッドゾーン外の角度を詰める速さです。0 でオフです。</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>デッドゾーン</translation>
    </message>
    <message>
        <source>It does not turn while the target is this near the middle.</source>
        <translation>ターゲットが中央からこの範囲にある間は旋回しません。</translation>
    </message>
    <message>
        <source>Looks Down To</source>
        <translation>見下ろしの限度</translation>
    </message>
    <message>
        <source>The lowest pitch that it asks for.</source>
        <translation>要求する最も低いピッチです。</translation>
    </message>
    <message>
        <source>Looks Up To</source>
        <translation>見上げの限度</translation>
    </message>
    <message>
        <source>The highest pitch that it asks for.</source>
        <translation>要求する最も高いピッチです。</translation>
    </message>
    <message>
        <source>Camera Tilt</source>
        <translation>カメラの傾き</translation>
    </message>
    <message>
        <source>Turns the view up or down, and leaves the arm and the player&apos;s aim alone.</source>
        <translation>アームとプレイヤーのエイムは変えずに、視線を上下に傾けます。</translation>
    </message>
    <message>
        <source>Low Pivot</source>
        <translation>低位置のピボット</translation>
    </message>
    <message>
        <source>Shifts the pivot while the camera is low and looks up: forward, right and up. The arm&apos;s pitch mixes the two.</source>
        <translation>カメラが低い位置から見上げるとき、ピボットを前、右、上へずらします。アームのピッチで 2 つを混ぜます。</translation>
    </message>
    <message>
        <source>High Pivot</source>
        <translation>高位置のピボット</translation>
    </message>
    <message>
        <source>The same while the camera is high and looks down.</source>
        <translation>カメラが高い位置から見下ろすときの同じ設定です。</translation>
    </message>
    <message>
        <source>The lowest pitch that the player can steer to.</source>
        <translation>プレイヤーが操作できる最も低いピッチです。</translation>
    </message>
    <message>
        <source>The highest pitch that the player can steer to.</source>
        <translation>プレイヤーが操作できる最も高いピッチです。</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>高さの上限</translation>
    </message>
    <message>
        <source>The arm shortens to keep the camera below this height over the feet. It does not bind a lock.</source>
        <translation>カメラが足元からこの高さを超えないようアームを縮めます。ロックには適用しません。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>高さの下限</translation>
    </message>
    <message>
        <source>The arm shortens to keep the camera above this height over the feet. It does not bind a lock.</source>
        <translation>カメラが足元からこの高さを下回らないようアームを縮めます。ロックには適用しません。</translation>
    </message>
    <message>
        <source>Rotation Lag Speed</source>
        <translation>回転の追従速度</translation>
    </message>
    <message>
        <source>How fast the arm catches up with the player&apos;s aim; 0 means no lag.</source>
        <translation>アームがプレイヤーのエイムに追いつく速さです。0 で遅れなしです。</translation>
    </message>
    <message>
        <source>Look Ahead</source>
        <translation>先読み</translation>
    </message>
    <message>
        <source>How far the pivot leads a player who runs.</source>
        <translation>走るプレイヤーよりピボットが先行する距離です。</translation>
    </message>
    <message>
        <source>In Full At</source>
        <translation>最大になる速度</translation>
    </message>
    <message>
        <source>The speed at which it leads by all of that.</source>
        <translation>先行量が最大になる速度です。</translation>
    </message>
    <message>
        <source>Free, only the player turns it. Following, it turns with the character, and steering is an offset.</source>
        <translation>自由ではプレイヤーだけが回します。追従ではキャラクターと一緒に回り、操作はオフセットになります。</translation>
    </message>
    <message>
        <source>Shoulder Swap Takes</source>
        <translation>肩の切替時間</translation>
    </message>
    <message>
        <source>A swap mirrors the socket offset, after the states have changed it; 0 cuts.</source>
        <translation>切替は、ステート適用後のソケットオフセットを反転します。0 でカットします。</translation>
    </message>
    <message>
        <source>Is Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Follows The Character</source>
        <translation>キャラクターに追従</translation>
    </message>
    <message>
        <source>First Person</source>
        <translation>一人称</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Top-Down</source>
        <translation>見下ろし</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>漂う</translation>
    </message>
    <message>
        <source>Plays A Shot</source>
        <translation>ショットを再生</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>Ease In-Out</source>
        <translation>イーズインアウト</translation>
    </message>
    <message>
        <source>Yaw Sensitivity</source>
        <translation>ヨー感度</translation>
    </message>
    <message>
        <source>Multiplies the look input across. It holds during a lock too.</source>
        <translation>横方向の視点入力の倍率です。ロック中も有効です。</translation>
    </message>
    <message>
        <source>Pitch Sensitivity</source>
        <translation>ピッチ感度</translation>
    </message>
    <message>
        <source>Multiplies the look input up and down.</source>
        <translation>上下方向の視点入力の倍率です。</translation>
    </message>
    <message>
        <source>Invert Yaw</source>
        <translation>ヨーを反転</translation>
    </message>
    <message>
        <source>Steering right turns left.</source>
        <translation>右への操作で左を向きます。</translation>
    </message>
    <message>
        <source>Invert Pitch</source>
        <translation>ピッチを反転</translation>
    </message>
    <message>
        <source>Steering up looks down.</source>
        <translation>上への操作で下を向きます。</translation>
    </message>
    <message>
        <source>Does something after a spell in which the player neither moves nor steers.</source>
        <translation>移動も視点操作もない状態が続いたときに動作します。</translation>
    </message>
    <message>
        <source>How long the spell must last.</source>
        <translation>その状態が続く必要のある時間です。</translation>
    </message>
    <message>
        <source>It</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>A drift circles the player, or sways a view that cannot. A shot is placed on them. Either ends when they stir.</source>
        <translation>「漂う」はプレイヤーの周りを回り、回れないビューでは揺れます。ショットはプレイヤーの位置に置かれます。どちらも操作すると終わります。</translation>
    </message>
    <message>
        <source>Drifts At</source>
        <translation>漂う速さ</translation>
    </message>
    <message>
        <source>Positive turns right.</source>
        <translation>正の値で右へ回ります。</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>The shot to play. Its time-scale track is left out.</source>
        <translation>再生するショットです。タイムスケールのトラックは使いません。</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>ブレンド時間</translation>
    </message>
    <message>
        <source>The time taken to get under way, and to come back.</source>
        <translation>動き出すときと戻るときの時間です。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>The director shows the highest. Unticked, it has 10 as the default view, 20 from a volume and 50 from gameplay. A request&apos;s own comes first.</source>
        <translation>ディレクターは最も高いものを表示します。オフの場合、既定のビューは 10、ボリュームは 20、ゲームプレイは 50 です。要求側の指定が優先されます。</translation>
    </message>
    <message>
        <source>The time taken to reach this view, unless the request says.</source>
        <translation>要求に指定がない場合の、このビューに切り替わる時間です。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>The shape of that blend.</source>
        <translation>そのブレンドの形です。</translation>
    </message>
    <message>
        <source>Base Change Speed</source>
        <translation>ベース変更の速さ</translation>
    </message>
    <message>
        <source>How fast arm, offset, tilt and lens ease when this becomes the base rig in place of one of its kind; 0 means at once.</source>
        <translation>同じ種類のリグに代わってベースリグになるとき、アーム、オフセット、傾き、画角が移る速さです。0 で即時です。</translation>
    </message>
    <message>
        <source>Inherits The Lens</source>
        <translation>画角を継承</translation>
    </message>
    <message>
        <source>When a volume or gameplay asks for this view, it takes the base rig&apos;s field of view.</source>
        <translation>ボリュームやゲームプレイがこのビューを要求したとき、ベースリグの画角を使います。</translation>
    </message>
    <message>
        <source>Near Plane</source>
        <translation>ニアプレーン</translation>
    </message>
    <message>
        <source>Nothing nearer than this is drawn.</source>
        <translation>これより近いものは描画しません。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>ステート</translation>
    </message>
    <message>
        <source>Changes that the player&apos;s tags switch on.</source>
        <translation>プレイヤーのタグでオンになる変更です。</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>モディファイア</translation>
    </message>
    <message>
        <source>Framing and effects, which run after the director&apos;s blend.</source>
        <translation>ディレクターのブレンド後に実行するフレーミングとエフェクトです。</translation>
    </message>
    <message>
        <source>Swings %1°, rises %2°</source>
        <translation>回り込み %1°、上昇 %2°</translation>
    </message>
    <message>
        <source>In a lock: swings %1°, rises %2°</source>
        <translation>ロック中: 回り込み %1°、上昇 %2°</translation>
    </message>
</context>
<context>
    <name>RigHandles</name>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>Add A Point To The Rail</source>
        <translation>レールにポイントを追加</translation>
    </message>
    <message>
        <source>Remove A Point From The Rail</source>
        <translation>レールからポイントを削除</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Low Pivot</source>
        <translation>低位置のピボット</translation>
    </message>
    <message>
        <source>High Pivot</source>
        <translation>高位置のピボット</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>高さの上限</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>高さの下限</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>エイム</translation>
    </message>
    <message>
        <source>Target Offset</source>
        <translation>対象のオフセット</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>ポイント %1</translation>
    </message>
    <message>
        <source>State %1, %2, replaces the arm here. Edit it under States, or go to where it does not apply.</source>
        <translation>ここではステート %1（%2）がアームを置き換えています。「ステート」で編集するか、適用されない時刻へ移動してください。</translation>
    </message>
</context>
<context>
    <name>Rings</name>
    <message>
        <source>Move Your Spot</source>
        <translation>自分のスポットを移動</translation>
    </message>
    <message>
        <source>Move The Target&apos;s Spot</source>
        <translation>ターゲットのスポットを移動</translation>
    </message>
    <message>
        <source>Move Your Close Spot</source>
        <translation>自分の接近時スポットを移動</translation>
    </message>
    <message>
        <source>Move The Target&apos;s Close Spot</source>
        <translation>ターゲットの接近時スポットを移動</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Inside Geometry</source>
        <translation>めり込み</translation>
    </message>
    <message>
        <source>Out Of Frame</source>
        <translation>画面外</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Player Hides Target</source>
        <translation>プレイヤーが遮る</translation>
    </message>
    <message>
        <source>Turn Rate</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>飛び</translation>
    </message>
    <message>
        <source>Crosses The Line</source>
        <translation>ライン越え</translation>
    </message>
    <message>
        <source>Off Its Spot</source>
        <translation>スポットずれ</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>ふらつき</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移動速度</translation>
    </message>
    <message>
        <source>Weak Cut</source>
        <translation>弱いカット</translation>
    </message>
    <message>
        <source>Hand Back</source>
        <translation>操作の復帰</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠落</translation>
    </message>
    <message>
        <source>Enemy Hides Player</source>
        <translation>敵がプレイヤーを隠す</translation>
    </message>
    <message>
        <source>Player Fills Picture</source>
        <translation>プレイヤーが画面を覆う</translation>
    </message>
</context>
<context>
    <name>RuleDialogs</name>
    <message>
        <source>Audit Thresholds</source>
        <translation>監査のしきい値</translation>
    </message>
    <message>
        <source>These are saved with the project, and the command line uses them too.</source>
        <translation>プロジェクトと一緒に保存され、コマンドラインでも使われます。</translation>
    </message>
    <message>
        <source>Waive %1</source>
        <translation>「%1」を免除</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why this is acceptable</source>
        <translation>許容できる理由</translation>
    </message>
    <message>
        <source>In every fight</source>
        <translation>すべてのバトルで</translation>
    </message>
    <message>
        <source>This rule will no longer fail this fight.</source>
        <translation>このバトルはこのルールで不合格にならなくなります。</translation>
    </message>
    <message>
        <source>The reason is saved with the project.</source>
        <translation>理由はプロジェクトと一緒に保存されます。</translation>
    </message>
    <message>
        <source>This rule will no longer fail this asset in %1, or in any fight if you tick the box.</source>
        <translation>このルールは %1 でこのアセットを不合格にしなくなります。チェックを入れると、すべての戦闘が対象になります。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>a fight needs an actor whose id is &quot;player&quot;</source>
        <translation>バトルには ID が &quot;player&quot; のアクターが必要です</translation>
    </message>
    <message>
        <source>an actor needs an id</source>
        <translation>アクターには ID が必要です</translation>
    </message>
    <message>
        <source>another actor is called &quot;%1&quot;; each needs its own id</source>
        <translation>&quot;%1&quot; というアクターがほかにいます。ID は別々にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be locked; give the id of an actor other than the player</source>
        <translation>&quot;%1&quot; はロックできません。プレイヤー以外のアクターの ID を指定してください</translation>
    </message>
    <message>
        <source>the event needs the path of a shot to play</source>
        <translation>イベントには再生するショットのパスが必要です</translation>
    </message>
    <message>
        <source>the fight ends at %1 s, so this event never happens</source>
        <translation>バトルは %1 秒で終わるため、このイベントは起こりません</translation>
    </message>
    <message>
        <source>the lowest tilt, %1°, is above the highest, %2°; it may be equal at most</source>
        <translation>傾きの下限 %1° が上限 %2° を超えています。上限以下にしてください</translation>
    </message>
    <message>
        <source>%1 s is not later than the %2 s before it; times must rise</source>
        <translation>%1 秒は直前の %2 秒より後ではありません。時刻は昇順にしてください</translation>
    </message>
    <message>
        <source>the first key is at %1 s; a shot must start at 0</source>
        <translation>最初のキーが %1 秒にあります。ショットは 0 から始めてください</translation>
    </message>
    <message>
        <source>a push needs a name, by which a pop releases it</source>
        <translation>プッシュには、ポップで解除するための名前が必要です</translation>
    </message>
    <message>
        <source>the event needs the path of a preset to push</source>
        <translation>イベントにはプッシュするプリセットのパスが必要です</translation>
    </message>
    <message>
        <source>nothing is pushed as &quot;%1&quot;, so this pop does nothing</source>
        <translation>&quot;%1&quot; としてプッシュされるものがないため、このポップは何もしません</translation>
    </message>
    <message>
        <source>%1° is not above the %2° before it; angles must rise</source>
        <translation>%1° は直前の %2° より大きくありません。角度は昇順にしてください</translation>
    </message>
    <message>
        <source>it is in full force within %1 cm but gone by %2 cm; the first may equal the second at most</source>
        <translation>%1 cm 以内で完全に効くのに、%2 cm で効かなくなります。前者は後者以下にしてください</translation>
    </message>
    <message>
        <source>the leftmost yaw, %1°, is above the rightmost, %2°; for a range across 180°, go on past it</source>
        <translation>左端のヨー %1° が右端 %2° を超えています。180° をまたぐ場合は右端を 180° より大きくしてください</translation>
    </message>
    <message>
        <source>the dead zone, %1, is larger than the soft zone, %2; it may be equal at most</source>
        <translation>デッドゾーン %1 がソフトゾーン %2 より大きくなっています。ソフトゾーン以下にしてください</translation>
    </message>
    <message>
        <source>no rig is chosen, so the preset starts from the player&apos;s camera</source>
        <translation>リグが未選択のため、プリセットはプレイヤーカメラを基準にします</translation>
    </message>
    <message>
        <source>there is no actor called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; というアクターはいません</translation>
    </message>
    <message>
        <source>each role needs a name of its own</source>
        <translation>役にはそれぞれ別の名前が必要です</translation>
    </message>
    <message>
        <source>the shot has no marker called &quot;%1&quot;</source>
        <translation>ショットに &quot;%1&quot; というマーカーはありません</translation>
    </message>
    <message>
        <source>the key already has a tangent for this channel</source>
        <translation>キーにはこのチャンネルのタンジェントがすでにあります</translation>
    </message>
    <message>
        <source>it turns %1° from the key before, the long way round; Take The Short Way mends that</source>
        <translation>直前のキーから遠回りに %1° 回転します。「近い方へ回す」で直せます</translation>
    </message>
    <message>
        <source>Anchor At Screen needs a look-at aim on a different anchor; until it has one, the pose holds</source>
        <translation>「アンカーを画面に配置」には別のアンカーへの注視が必要です。設定するまでポーズを保持します</translation>
    </message>
    <message>
        <source>this kind of anchor needs at least one role</source>
        <translation>この種類のアンカーには役が 1 つ以上必要です</translation>
    </message>
    <message>
        <source>the dead zone must lie within the soft edge</source>
        <translation>デッドゾーンはソフトエッジの内側にしてください</translation>
    </message>
    <message>
        <source>a role needs a name, such as player or target</source>
        <translation>役には player や target などの名前が必要です</translation>
    </message>
    <message>
        <source>each marker needs a name of its own</source>
        <translation>マーカーにはそれぞれ別の名前が必要です</translation>
    </message>
    <message>
        <source>the event needs the path of a rig to show</source>
        <translation>イベントには表示するリグのパスが必要です</translation>
    </message>
    <message>
        <source>the action has no role called &quot;%1&quot;</source>
        <translation>アクションに &quot;%1&quot; という役はありません</translation>
    </message>
    <message>
        <source>the role has ended by then, so the shot never plays</source>
        <translation>その時点で役が終わっているため、ショットは再生されません</translation>
    </message>
    <message>
        <source>%1 cannot be used to %2 here; it must be from %3 to %4</source>
        <translation>ここでは %1 を %2 に使えません。%3～%4 にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both required and blocked; it may be only one</source>
        <translation>&quot;%1&quot; が必須と禁止の両方にあります。どちらか一方にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls under the blocked tag &quot;%2&quot;, so the state never applies</source>
        <translation>&quot;%1&quot; は禁止タグ &quot;%2&quot; に含まれるため、このステートは適用されません</translation>
    </message>
    <message>
        <source>%2 is below the %1 before it; a curve&apos;s shares must rise</source>
        <translation>%2 は直前の %1 より小さくなっています。カーブの割合は昇順にしてください</translation>
    </message>
    <message>
        <source>nothing is ticked, so it changes nothing; give it an armLength, socketOffset, tilt or fieldOfView</source>
        <translation>何もオンになっていないため変化がありません。armLength、socketOffset、tilt、fieldOfView のいずれかを指定してください</translation>
    </message>
    <message>
        <source>the blend is custom but has no curve, so it is linear</source>
        <translation>ブレンドがカスタムですがカーブがないため、リニアになります</translation>
    </message>
    <message>
        <source>the state has no tags, so it always applies</source>
        <translation>ステートにタグがないため、常に適用されます</translation>
    </message>
    <message>
        <source>the lowest pitch, %1°, is above the highest, %2°; it may be equal at most</source>
        <translation>ピッチの下限 %1° が上限 %2° を超えています。上限以下にしてください</translation>
    </message>
    <message>
        <source>the floor, %1 cm, is above the ceiling, %2 cm; it may be equal at most</source>
        <translation>高さの下限 %1 cm が上限 %2 cm を超えています。上限以下にしてください</translation>
    </message>
    <message>
        <source>the shortest arm, %1 cm, is above the longest, %2 cm; it may be equal at most</source>
        <translation>最短のアーム %1 cm が最長の %2 cm を超えています。最長以下にしてください</translation>
    </message>
    <message>
        <source>%2 cm is nearer than the %1 cm before it; list the nearest first</source>
        <translation>%2 cm は直前の %1 cm より近くなっています。近い順に並べてください</translation>
    </message>
    <message>
        <source>it starts at %1 cm/s but is in full at %2 cm/s; the first may equal the second at most</source>
        <translation>%1 cm/s で効き始めるのに、%2 cm/s で最大になります。前者は後者以下にしてください</translation>
    </message>
    <message>
        <source>no shot is chosen, so nothing happens when the player is idle</source>
        <translation>ショットが未選択のため、待機時には何も起こりません</translation>
    </message>
    <message>
        <source>nothing begins as &quot;%1&quot;, so this ends nothing</source>
        <translation>&quot;%1&quot; として始まるものがないため、何も終了しません</translation>
    </message>
    <message>
        <source>it lies outside the limits of Zoom, which hold it to them</source>
        <translation>「ズーム」の範囲外のため、範囲内に制限されます</translation>
    </message>
    <message>
        <source>the points are all in one place, so the camera cannot move</source>
        <translation>ポイントがすべて同じ位置にあるため、カメラは動けません</translation>
    </message>
    <message>
        <source>this kind of view has no use for it</source>
        <translation>この種類のビューでは使われません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tag; give words joined by dots, such as State.Sprinting, in at most %2 bytes</source>
        <translation>&quot;%1&quot; はタグではありません。State.Sprinting のように単語をドットでつなぎ、%2 バイト以内にしてください</translation>
    </message>
    <message>
        <source>a waiver must give its reason</source>
        <translation>免除には理由が必要です</translation>
    </message>
    <message>
        <source>the parents from %1 on go round in a ring, or there are over %2 of them</source>
        <translation>%1からの親が循環しているか、%2世代を超えています</translation>
    </message>
    <message>
        <source>the shot has no block called &quot;%1&quot;</source>
        <translation>ショットに &quot;%1&quot; というブロックはありません</translation>
    </message>
    <message>
        <source>the first block is at %1 s; it must start at 0</source>
        <translation>最初のブロックが %1 s にあります。0 から始める必要があります</translation>
    </message>
    <message>
        <source>a block must start before the last key, at %1 s</source>
        <translation>ブロックは最後のキー (%1 s) より前に始める必要があります</translation>
    </message>
    <message>
        <source>another block has this name</source>
        <translation>別のブロックが同じ名前です</translation>
    </message>
    <message>
        <source>%1 leads back to this shot; a sequence cannot play itself</source>
        <translation>%1 はこのショットに戻ってきます。シーケンスは自身を再生できません</translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>this value cannot be used</source>
        <translation>この値は使えません</translation>
    </message>
    <message>
        <source>this is the wrong kind of asset</source>
        <translation>アセットの種類が違います</translation>
    </message>
    <message>
        <source>a layer needs an owner</source>
        <translation>レイヤーには所有者が必要です</translation>
    </message>
    <message>
        <source>another kind of asset has this name already</source>
        <translation>別の種類のアセットがすでにこの名前を使っています</translation>
    </message>
    <message>
        <source>%1 is not in the library, or is the wrong kind of asset</source>
        <translation>%1 はライブラリにないか、アセットの種類が違います</translation>
    </message>
    <message>
        <source>it needs its parent; add both to a library, or load its exported copy</source>
        <translation>親が必要です。両方をライブラリに追加するか、エクスポートしたコピーを読み込んでください</translation>
    </message>
    <message>
        <source>it plays other shots; add it and them to a library</source>
        <translation>他のショットを再生します。それらと一緒にライブラリへ追加してください</translation>
    </message>
    <message>
        <source>%1 has this file name already; rename one of the two</source>
        <translation>%1 がすでにこのファイル名を使っています。どちらかの名前を変えてください</translation>
    </message>
</context>
<context>
    <name>SettingBinding</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Previous %1</source>
        <translation>前の%1</translation>
    </message>
    <message>
        <source>Next %1</source>
        <translation>次の%1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 件を選択</translation>
    </message>
    <message>
        <source>Choose A 3D File…</source>
        <translation>3D ファイルを選択…</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1を元に戻す</translation>
    </message>
    <message>
        <source>Choose A Sound…</source>
        <translation>サウンドを選択…</translation>
    </message>
</context>
<context>
    <name>SettingText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 は次のいずれでもありません: %2</translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation>その設定はありません</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation>%1 は範囲外です。%2～%3 にしてください</translation>
    </message>
    <message>
        <source>unknown key, kept but not used; the nearest known key is &quot;%1&quot;</source>
        <translation>不明なキーです。保持しますが使用しません。最も近いキーは &quot;%1&quot; です</translation>
    </message>
    <message>
        <source>the list of %4 holds %1; it must hold from %2 to %3</source>
        <translation>%4 のリストが %1 件です。%2～%3 件にしてください</translation>
    </message>
    <message>
        <source>%1 is not a number; give one from %2 to %3</source>
        <translation>%1 は数値ではありません。%2～%3 の数値を指定してください</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 は true でも false でもありません</translation>
    </message>
    <message>
        <source>%1 is not text; put it in double quotes</source>
        <translation>%1 はテキストではありません。二重引用符で囲んでください</translation>
    </message>
    <message>
        <source>%1 is not a list of %2 numbers</source>
        <translation>%1 は数値 %2 個のリストではありません</translation>
    </message>
    <message>
        <source>%1 is not a group of settings in { }</source>
        <translation>%1 は { } で囲んだ設定グループではありません</translation>
    </message>
    <message>
        <source>%1 is not a list in [ ]</source>
        <translation>%1 は [ ] で囲んだリストではありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 は整数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a group of names in { }</source>
        <translation>%1 は { } で囲んだ名前のグループではありません</translation>
    </message>
</context>
<context>
    <name>Shot</name>
    <message>
        <source>%1 keys over %2 s</source>
        <translation>キー %1 個、%2 秒</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>毎秒 %1 フレーム</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>ルーラー</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Above 0 looks up.</source>
        <translation>0 より大きいと見上げます。</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>ヨー</translation>
    </message>
    <message>
        <source>Above 0 turns right. Angles play as keyed: 0 to 720 is two turns.</source>
        <translation>0 より大きいと右を向きます。角度はキーどおりに再生され、0 から 720 なら 2 回転します。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Above 0 dips the camera&apos;s right side.</source>
        <translation>0 より大きいとカメラの右側が下がります。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>When the camera is here, counted from the start of the shot.</source>
        <translation>カメラがここに来る時刻（ショットの先頭から）です。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>Focus Distance</source>
        <translation>フォーカス距離</translation>
    </message>
    <message>
        <source>To The Next Key</source>
        <translation>次のキーへ</translation>
    </message>
    <message>
        <source>Linear moves at one speed. Smooth eases and never overshoots. Hold stays put, then cuts.</source>
        <translation>リニアは等速です。スムーズは加減速し、行き過ぎません。ホールドは静止してからカットします。</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>The frames that the ruler shows and keys snap to. Playback is smooth at any rate.</source>
        <translation>ルーラーに表示され、キーがスナップするフレームです。再生はどのレートでも滑らかです。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>The camera&apos;s poses, in rising time from 0.</source>
        <translation>0 から時刻順に並んだカメラのポーズです。</translation>
    </message>
    <message>
        <source>A Role</source>
        <translation>1 つの役</translation>
    </message>
    <message>
        <source>A Centre Of Roles</source>
        <translation>複数の役の中心</translation>
    </message>
    <message>
        <source>The Middle Of Bodies</source>
        <translation>体全体の中央</translation>
    </message>
    <message>
        <source>A Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Orbit An Anchor</source>
        <translation>アンカーを周回</translation>
    </message>
    <message>
        <source>Anchor At Screen</source>
        <translation>アンカーを画面に配置</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>Look At An Anchor</source>
        <translation>アンカーを注視</translation>
    </message>
    <message>
        <source>Keyed Rotation</source>
        <translation>キーの回転</translation>
    </message>
    <message>
        <source>A Field Of View</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>Fit The Roles</source>
        <translation>役を収める</translation>
    </message>
    <message>
        <source>The Aim Anchor</source>
        <translation>エイムのアンカー</translation>
    </message>
    <message>
        <source>The Placement Anchor</source>
        <translation>配置のアンカー</translation>
    </message>
    <message>
        <source>An Anchor Of Its Own</source>
        <translation>専用のアンカー</translation>
    </message>
    <message>
        <source>A Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Its Role</source>
        <translation>その役</translation>
    </message>
    <message>
        <source>One of those whom the centre lies among.</source>
        <translation>中心を求める役の 1 つです。</translation>
    </message>
    <message>
        <source>Its Weight</source>
        <translation>その重み</translation>
    </message>
    <message>
        <source>The centre lies nearer to a heavier member.</source>
        <translation>中心は重みの大きいメンバーに寄ります。</translation>
    </message>
    <message>
        <source>One whose whole body counts.</source>
        <translation>体全体を対象にする役です。</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>A role&apos;s frame point, a weighted centre of several, the middle of their bodies, or a point in the shot&apos;s space.</source>
        <translation>役の基準点、複数の役の重み付き中心、体全体の中央、またはショット空間の点です。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役</translation>
    </message>
    <message>
        <source>Whoever plays this role. One that is not bound means the actor of that name.</source>
        <translation>この役を演じるアクターです。割り当てがなければ同じ名前のアクターです。</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>The roles whose frame points are averaged.</source>
        <translation>基準点を平均する役です。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>体</translation>
    </message>
    <message>
        <source>The roles whose whole bodies it is the middle of, so that a fit is centred on a giant as on a goblin.</source>
        <translation>体全体の中央を取る役です。巨人でもゴブリンでも中央に収まります。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>A place in the shot&apos;s space, which is the world unless it is played with a reference.</source>
        <translation>ショット空間の位置です。基準付きで再生しない限りワールドと同じです。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>From the frame point: ahead of the actor, to their right, and up.</source>
        <translation>基準点から見た、アクターの前、右、上です。</translation>
    </message>
    <message>
        <source>Offset Grows</source>
        <translation>体格に比例</translation>
    </message>
    <message>
        <source>Scales the offset by the actor&apos;s height over 180 cm, so that it finds a head on anyone.</source>
        <translation>オフセットに身長 ÷ 180 cm を掛け、誰でも頭の位置に合うようにします。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Lets the anchor drift round its spot before the camera follows.</source>
        <translation>カメラが追う前に、アンカーがスポットの周りで動けるようにします。</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>デッドゾーン</translation>
    </message>
    <message>
        <source>Within this much of the spot on each side, the camera holds.</source>
        <translation>スポットの両側この範囲内では、カメラは動きません。</translation>
    </message>
    <message>
        <source>Soft Edge</source>
        <translation>ソフトエッジ</translation>
    </message>
    <message>
        <source>The anchor is never let further from its spot than this.</source>
        <translation>アンカーがスポットからこれ以上離れることはありません。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How fast the excess over the dead zone decays, across and up. 0 allows none.</source>
        <translation>デッドゾーンからのはみ出しが減る速さ（横、縦）です。0 ではみ出しを許しません。</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>配置方法</translation>
    </message>
    <message>
        <source>Orbit stands off in a direction. Anchor At Screen puts its anchor on a spot while the aim puts another on its own.</source>
        <translation>周回は指定の方向へ離れて立ちます。「アンカーを画面に配置」は、このアンカーとエイムのアンカーをそれぞれのスポットに置きます。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Where the camera stands, in the shot&apos;s space.</source>
        <translation>ショット空間でのカメラの位置です。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>From the anchor: straight in an orbit, and in depth for Anchor At Screen. The wheel sets it on the picture.</source>
        <translation>アンカーからの距離です。周回では直線距離、「アンカーを画面に配置」では奥行きです。画面上でホイールでも調整できます。</translation>
    </message>
    <message>
        <source>Sits At</source>
        <translation>画面位置</translation>
    </message>
    <message>
        <source>Where the anchor is on screen. Drag its ring on the picture.</source>
        <translation>アンカーの画面位置です。画面上のリングをドラッグできます。</translation>
    </message>
    <message>
        <source>Orbit Yaw</source>
        <translation>周回ヨー</translation>
    </message>
    <message>
        <source>The way from the anchor to the camera. In a role&apos;s frame 0 is their front, 90 their right and 180 their back.</source>
        <translation>アンカーからカメラへの方向です。役が基準なら 0 が正面、90 が右、180 が背後です。</translation>
    </message>
    <message>
        <source>Orbit Pitch</source>
        <translation>周回ピッチ</translation>
    </message>
    <message>
        <source>Above 0 the camera is higher than the anchor.</source>
        <translation>0 より大きいとカメラがアンカーより高くなります。</translation>
    </message>
    <message>
        <source>In The Frame Of</source>
        <translation>向きの基準</translation>
    </message>
    <message>
        <source>The role that the direction turns with. With none, or one that is missing, it is the shot&apos;s own space.</source>
        <translation>方向が一緒に回る役です。未指定か不在なら、ショット空間が基準です。</translation>
    </message>
    <message>
        <source>Grows With Size</source>
        <translation>体格に応じて伸びる</translation>
    </message>
    <message>
        <source>At 1 the distance is scaled by the height of the tallest role in the key&apos;s anchors, over 180 cm.</source>
        <translation>1 にすると、キーのアンカーで最も高い役の身長 ÷ 180 cm を距離に掛けます。</translation>
    </message>
    <message>
        <source>Distance Speed</source>
        <translation>距離の追従速度</translation>
    </message>
    <message>
        <source>Damps changes of distance; the first frame snaps. 0 means no lag.</source>
        <translation>距離の変化を和らげます。最初のフレームは即座に合わせます。0 で遅れなしです。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>エイム方法</translation>
    </message>
    <message>
        <source>Turns to put an anchor on a spot, or keeps the rotation that is keyed.</source>
        <translation>アンカーがスポットに来るよう回転するか、キーの回転を保ちます。</translation>
    </message>
    <message>
        <source>Set By</source>
        <translation>決め方</translation>
    </message>
    <message>
        <source>A fit zooms, within 12° to 100°, until the bodies fill their share of the frame.</source>
        <translation>「収める」は、体が指定の割合を占めるまで 12°～100° の範囲でズームします。</translation>
    </message>
    <message>
        <source>Share Of The Frame</source>
        <translation>画面に占める割合</translation>
    </message>
    <message>
        <source>How much of the frame&apos;s width or height the bodies span, whichever is more.</source>
        <translation>体が画面の幅か高さに占める割合の大きい方です。</translation>
    </message>
    <message>
        <source>Fitted Role</source>
        <translation>収める役</translation>
    </message>
    <message>
        <source>Sharp On</source>
        <translation>ピントの対象</translation>
    </message>
    <message>
        <source>What stays in focus. Where the key has no such anchor, Focus Distance is used.</source>
        <translation>ピントを合わせ続ける対象です。キーにそのアンカーがなければフォーカス距離を使います。</translation>
    </message>
    <message>
        <source>Composed</source>
        <translation>構図キー</translation>
    </message>
    <message>
        <source>The key says how the picture should look, and is solved against the actors on every frame. Switching keeps the picture.</source>
        <translation>キーが画の見え方を指定し、毎フレームアクターに合わせて解きます。切り替えても画は変わりません。</translation>
    </message>
    <message>
        <source>Above 0 dips the camera&apos;s right side. The anchors stay on their spots.</source>
        <translation>0 より大きいとカメラの右側が下がります。アンカーはスポットにとどまります。</translation>
    </message>
    <message>
        <source>%1 m up</source>
        <translation>高さ %1 m</translation>
    </message>
    <message>
        <source>%1 m from %2</source>
        <translation>%2 から %1 m</translation>
    </message>
    <message>
        <source>%2 on its spot, %1 m deep</source>
        <translation>%2 をスポットに、奥行き %1 m</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>Heading %1°</source>
        <translation>方位 %1°</translation>
    </message>
    <message>
        <source>Fills %1 of the frame</source>
        <translation>画面の %1 を占める</translation>
    </message>
    <message>
        <source>%1°, a %2 mm lens</source>
        <translation>%1°、%2 mm レンズ</translation>
    </message>
    <message>
        <source>On %1 at f/%2</source>
        <translation>%1 に f/%2</translation>
    </message>
    <message>
        <source>%1 m at f/%2</source>
        <translation>%1 m、f/%2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>エイム</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>Use Tangents</source>
        <translation>タンジェントを使う</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>シェイク</translation>
    </message>
    <message>
        <source>Time Scale</source>
        <translation>タイムスケール</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The curve that it shapes.</source>
        <translation>形を決めるカーブです。</translation>
    </message>
    <message>
        <source>Arrives At</source>
        <translation>入りの傾き</translation>
    </message>
    <message>
        <source>The curve&apos;s change a second as it reaches the key, and as it leaves unless the tangents are broken.</source>
        <translation>キーに入るときの 1 秒あたりの変化量です。分割していなければ出るときも同じです。</translation>
    </message>
    <message>
        <source>Leaves At</source>
        <translation>出の傾き</translation>
    </message>
    <message>
        <source>The curve&apos;s change a second as it leaves a key whose tangents are broken.</source>
        <translation>タンジェントを分割したキーから出るときの 1 秒あたりの変化量です。</translation>
    </message>
    <message>
        <source>Where the camera stands, from the shot&apos;s reference: X forward, Y right, Z up.</source>
        <translation>ショットの基準から見たカメラの位置です。X が前、Y が右、Z が上です。</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens. A focal length can be typed too, as in 35 mm.</source>
        <translation>水平画角です。35 mm のように焦点距離でも入力できます。</translation>
    </message>
    <message>
        <source>How far ahead the picture is sharp.</source>
        <translation>ピントが合う前方の距離です。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>A lower number blurs more of what is not in focus.</source>
        <translation>小さいほど、ピント外が大きくボケます。</translation>
    </message>
    <message>
        <source>Pinned To</source>
        <translation>ピン留め先</translation>
    </message>
    <message>
        <source>Gives the key its own slopes, to drag in Curves or on the stage. They shape Smooth segments.</source>
        <translation>キーに固有の傾きを持たせ、「カーブ」やステージでドラッグできるようにします。スムーズの区間に作用します。</translation>
    </message>
    <message>
        <source>Lets a curve leave the key at another slope than it arrived at.</source>
        <translation>キーに入る傾きと出る傾きを別々にできます。</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>タンジェント</translation>
    </message>
    <message>
        <source>The slopes of each channel. One that is not listed stays automatic.</source>
        <translation>各チャンネルの傾きです。一覧にないものは自動のままです。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>When the shake starts.</source>
        <translation>シェイクの開始時刻です。</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>継続時間</translation>
    </message>
    <message>
        <source>How long it takes to die away.</source>
        <translation>収まるまでの時間です。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>The most that it turns the camera.</source>
        <translation>カメラを回す最大量です。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>How many times a second it changes direction.</source>
        <translation>1 秒あたりに向きが変わる回数です。</translation>
    </message>
    <message>
        <source>Runs On</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>On real time it rattles through a hit-stop. On game time it freezes and slows with the world.</source>
        <translation>実時間ではヒットストップ中も揺れます。ゲーム時間ではワールドと一緒に停止、減速します。</translation>
    </message>
    <message>
        <source>When the world&apos;s speed changes.</source>
        <translation>ワールドの速度が変わる時刻です。</translation>
    </message>
    <message>
        <source>How much of the shot it covers. The shot itself is not slowed.</source>
        <translation>ショット内で続く長さです。ショット自体は遅くなりません。</translation>
    </message>
    <message>
        <source>World Speed</source>
        <translation>ワールド速度</translation>
    </message>
    <message>
        <source>0 is a hit-stop, and 0.25 is slow motion. Where two overlap they multiply.</source>
        <translation>0 でヒットストップ、0.25 でスローモーションです。重なる部分は掛け合わせます。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Jolts that are added after everything else.</source>
        <translation>最後に加える揺れです。</translation>
    </message>
    <message>
        <source>Hit-stops and slow motion, which the game is asked for.</source>
        <translation>ゲームに要求するヒットストップとスローモーションです。</translation>
    </message>
    <message>
        <source>Who is fitted. With none, the roles of the key&apos;s anchors, or else the player and the target.</source>
        <translation>収める対象です。未指定ならキーのアンカーの役、それもなければプレイヤーとターゲットです。</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>A bone of theirs to ride. With none, their frame point.</source>
        <translation>追従するボーンです。未指定なら基準点です。</translation>
    </message>
    <message>
        <source>Moves to where there is room</source>
        <translation>空間のある位置へ移動</translation>
    </message>
    <message>
        <source>Gives way to another camera</source>
        <translation>別のカメラに譲る</translation>
    </message>
    <message>
        <source>Only comes in</source>
        <translation>寄るだけ</translation>
    </message>
    <message>
        <source>Never cropped at the sides</source>
        <translation>左右は切れない</translation>
    </message>
    <message>
        <source>As the rig says</source>
        <translation>リグに従う</translation>
    </message>
    <message>
        <source>No faster than %1°/s</source>
        <translation>最大 %1°/s</translation>
    </message>
    <message>
        <source>Exactly as keyed</source>
        <translation>キーどおり</translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation>壁を避ける</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>旋回</translation>
    </message>
    <message>
        <source>Narrow Screens</source>
        <translation>幅の狭い画面</translation>
    </message>
    <message>
        <source>In a fight or a game, the shot stays out of the level. When it starts it takes the first of these that shows its subjects, and then comes in wherever it must.</source>
        <translation>バトルやゲームで、ショットがレベルにめり込まないようにします。開始時に被写体が映る最初の候補を選び、その後は必要に応じて寄ります。</translation>
    </message>
    <message>
        <source>May Be Mirrored</source>
        <translation>左右反転を許可</translation>
    </message>
    <message>
        <source>It may play from the other side of the line between the fighters.</source>
        <translation>二人を結ぶラインの反対側から再生できます。</translation>
    </message>
    <message>
        <source>May Be Turned</source>
        <translation>回転を許可</translation>
    </message>
    <message>
        <source>It may be turned about its subject, as little as will do.</source>
        <translation>被写体を中心に、必要最小限だけ回転できます。</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>代替ショット</translation>
    </message>
    <message>
        <source>A tighter shot whose camera may be used instead. The length, shakes and slow motion stay this shot&apos;s.</source>
        <translation>代わりにカメラを使える、より寄ったショットです。長さ、シェイク、スローモーションはこのショットのままです。</translation>
    </message>
    <message>
        <source>May Keep The Gameplay Camera</source>
        <translation>ゲームカメラの維持を許可</translation>
    </message>
    <message>
        <source>When nothing else fits, the picture stays with the gameplay camera. Off, the shot plays as keyed and comes in.</source>
        <translation>どれも収まらない場合はゲームカメラのままにします。オフではキーどおりに再生して寄ります。</translation>
    </message>
    <message>
        <source>Keeps Its Width</source>
        <translation>幅を保つ</translation>
    </message>
    <message>
        <source>On a screen narrower than 16:9 nothing is cropped from its sides, even under a rig that keeps the height.</source>
        <translation>16:9 より狭い画面でも左右が切れません。高さを保つリグでも同様です。</translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation>最大旋回速度</translation>
    </message>
    <message>
        <source>In a fight or a game, it goes round its subject no faster than this when a fighter spins or rolls past. Unticked, it follows them exactly.</source>
        <translation>バトルやゲームで、キャラクターが回転したりすり抜けたりしても、これより速く被写体を回りません。オフでは正確に追従します。</translation>
    </message>
    <message>
        <source>What the timeline, the cut list and the game call it.</source>
        <translation>タイムライン、カットリスト、ゲームでの名前です。</translation>
    </message>
    <message>
        <source>Cuts In At</source>
        <translation>カットイン時刻</translation>
    </message>
    <message>
        <source>It lasts until the next block, or the shot&apos;s last key.</source>
        <translation>次のブロックか、ショットの最後のキーまで続きます。</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>再生するショット</translation>
    </message>
    <message>
        <source>Another shot, with its own markers and effects. With none, this shot&apos;s keys show.</source>
        <translation>別のショットを、そのマーカーやエフェクトごと再生します。なしの場合はこのショットのキーを使います。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>How much of that shot&apos;s start is left out.</source>
        <translation>そのショットの冒頭を省く長さです。</translation>
    </message>
    <message>
        <source>As its curves go</source>
        <translation>カーブのまま</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>等速</translation>
    </message>
    <message>
        <source>Eased</source>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>In over %1 s, out over %2 s</source>
        <translation>イン %1 s、アウト %2 s</translation>
    </message>
    <message>
        <source>Paced</source>
        <translation>距離で速度調整</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Lens Keys</source>
        <translation>レンズキー</translation>
    </message>
    <message>
        <source>Focus Keys</source>
        <translation>フォーカスキー</translation>
    </message>
    <message>
        <source>Roll Keys</source>
        <translation>ロールキー</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>レターボックス</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Blends And Priority</source>
        <translation>ブレンドと優先度</translation>
    </message>
    <message>
        <source>The way to the next key is timed by distance, and its shape stays. Even Speed and Eased Speed set this along a whole move.</source>
        <translation>次のキーまでを距離で時間配分し、形は変えません。「等速にする」と「イーズにする」は動き全体にこれを設定します。</translation>
    </message>
    <message>
        <source>Sets Off At</source>
        <translation>出発時の速さ</translation>
    </message>
    <message>
        <source>Its speed as it leaves this key, against its mean speed to the next.</source>
        <translation>このキーを出るときの速さ。次のキーまでの平均速度との比です。</translation>
    </message>
    <message>
        <source>Ends At</source>
        <translation>到着時の速さ</translation>
    </message>
    <message>
        <source>Its speed as it reaches the next key, against its mean speed.</source>
        <translation>次のキーに着くときの速さ。平均速度との比です。</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>ブレンドイン</translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts. An event or a game may give its own.</source>
        <translation>ショットに達するまでの時間。0 ならカット。イベントやゲームで上書きできます。</translation>
    </message>
    <message>
        <source>Curve In</source>
        <translation>インのカーブ</translation>
    </message>
    <message>
        <source>How the blend in gathers and loses speed.</source>
        <translation>ブレンドインの加速と減速のしかたです。</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>ブレンドアウト</translation>
    </message>
    <message>
        <source>The time taken to return after the last key; 0 cuts. An event or a game may give its own.</source>
        <translation>最後のキーの後に戻る時間。0 ならカット。イベントやゲームで上書きできます。</translation>
    </message>
    <message>
        <source>Curve Out</source>
        <translation>アウトのカーブ</translation>
    </message>
    <message>
        <source>How the blend out gathers and loses speed.</source>
        <translation>ブレンドアウトの加速と減速のしかたです。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Of the shots that are playing the highest shows, and the newest on a tie.</source>
        <translation>再生中のショットのうち最も高いものが映り、同値なら最新のものが映ります。</translation>
    </message>
    <message>
        <source>Its End</source>
        <translation>クリップの終わり</translation>
    </message>
    <message>
        <source>Its Start</source>
        <translation>クリップの始め</translation>
    </message>
    <message>
        <source>The name of the event that the game gets. Things are pinned to it by this.</source>
        <translation>ゲームが受け取るイベントの名前です。固定するときもこの名前を使います。</translation>
    </message>
    <message>
        <source>The moment that it names. All that is pinned to it moves with it.</source>
        <translation>名前を付ける瞬間です。固定したものはすべて一緒に動きます。</translation>
    </message>
    <message>
        <source>Follows Clip</source>
        <translation>追従するクリップ</translation>
    </message>
    <message>
        <source>A clip in the fight that plays this shot. When that moves or changes its length, the marker moves, and all after it.</source>
        <translation>このショットを再生する戦闘のクリップです。位置や長さが変わると、マーカーとそれ以降がすべて動きます。</translation>
    </message>
    <message>
        <source>Played By</source>
        <translation>再生するロール</translation>
    </message>
    <message>
        <source>Whose clip it is. If empty, whoever plays it nearest to the marker.</source>
        <translation>誰のクリップかを指定します。空ならマーカーに最も近く再生する者です。</translation>
    </message>
    <message>
        <source>Counts From</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>From its end, a blow keeps its marker when the wind-up is made longer.</source>
        <translation>終わりを基準にすると、予備動作が延びてもマーカーは打撃からずれません。</translation>
    </message>
    <message>
        <source>Into The Clip</source>
        <translation>クリップ内の位置</translation>
    </message>
    <message>
        <source>How far the moment is from that end. Unticked, it is taken from where the marker is.</source>
        <translation>基準からその瞬間までの時間です。チェックなしではマーカーの現在位置から求めます。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A WAV, Ogg or MP3 file of up to ten minutes.</source>
        <translation>10 分までの WAV、Ogg、MP3 ファイル。</translation>
    </message>
    <message>
        <source>When the sound starts.</source>
        <translation>サウンドが始まる時刻です。</translation>
    </message>
    <message>
        <source>How much of the file&apos;s start is left out.</source>
        <translation>ファイルの冒頭を省く長さです。</translation>
    </message>
    <message>
        <source>It stops after this long, or at the end of the file.</source>
        <translation>この長さか、ファイルの終わりで止まります。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>1 is as loud as the file.</source>
        <translation>1 でファイルと同じ音量です。</translation>
    </message>
    <message>
        <source>It moves whenever this marker does.</source>
        <translation>このマーカーが動くと一緒に動きます。</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>黒帯</translation>
    </message>
    <message>
        <source>At 1 the bars are all the way in, and at 0 there are none.</source>
        <translation>1 で黒帯が完全に入り、0 ではなくなります。</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>暗さ</translation>
    </message>
    <message>
        <source>At 1 the picture is black.</source>
        <translation>1 で画面が真っ黒になります。</translation>
    </message>
    <message>
        <source>When it has this value. Before the first key and after the last, the value holds.</source>
        <translation>この値になる時刻です。最初のキーの前と最後のキーの後は値が保たれます。</translation>
    </message>
    <message>
        <source>Linear changes at one speed. Smooth eases and never overshoots. Hold stays, then jumps.</source>
        <translation>リニアは一定の速さで変わります。スムーズは滑らかで行き過ぎません。ホールドは保った後に切り替わります。</translation>
    </message>
    <message>
        <source>Belongs To</source>
        <translation>所属ブロック</translation>
    </message>
    <message>
        <source>It counts only while this block shows, and moves with it. With none, it always counts.</source>
        <translation>このブロックが映る間だけ有効で、一緒に動きます。なしの場合は常に有効です。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>The stretches between cuts. Each shows keys of this shot, or plays another.</source>
        <translation>カットからカットまでの区間です。このショットのキーを映すか、別のショットを再生します。</translation>
    </message>
    <message>
        <source>Named moments, such as an impact. The game gets an event as each passes.</source>
        <translation>命中など、名前を付けた瞬間です。通過するたびにゲームへイベントが届きます。</translation>
    </message>
    <message>
        <source>Lens Key</source>
        <translation>レンズキー</translation>
    </message>
    <message>
        <source>A zoom with its own timing. It takes the place of the camera keys&apos; lens.</source>
        <translation>独自のタイミングを持つズームです。カメラキーのレンズに代わります。</translation>
    </message>
    <message>
        <source>Focus Key</source>
        <translation>フォーカスキー</translation>
    </message>
    <message>
        <source>A rack focus with its own timing. It takes the place of the camera keys&apos; focus.</source>
        <translation>独自のタイミングを持つピン送りです。カメラキーのフォーカスに代わります。</translation>
    </message>
    <message>
        <source>Roll Key</source>
        <translation>ロールキー</translation>
    </message>
    <message>
        <source>A roll with its own timing. It takes the place of the camera keys&apos; roll.</source>
        <translation>独自のタイミングを持つロールです。カメラキーのロールに代わります。</translation>
    </message>
    <message>
        <source>Letterbox Key</source>
        <translation>レターボックスキー</translation>
    </message>
    <message>
        <source>Black bars above and below the picture, which the game is asked to draw.</source>
        <translation>画面の上下の黒帯です。ゲームが描画します。</translation>
    </message>
    <message>
        <source>Crops To</source>
        <translation>切り取る比率</translation>
    </message>
    <message>
        <source>The width over the height of what the bars leave. A screen that is as wide gets none.</source>
        <translation>黒帯を除いた部分の幅と高さの比です。これ以上に横長の画面には黒帯が付きません。</translation>
    </message>
    <message>
        <source>Fade Key</source>
        <translation>フェードキー</translation>
    </message>
    <message>
        <source>A fade to black, which the game is asked to draw.</source>
        <translation>黒へのフェードです。ゲームが描画します。</translation>
    </message>
    <message>
        <source>Guides for timing. They are heard in the editor and in videos, and stay out of the game.</source>
        <translation>タイミングの目安です。エディターと動画で鳴り、ゲームには入りません。</translation>
    </message>
</context>
<context>
    <name>ShotFault</name>
    <message>
        <source>Nobody plays the role “%1”</source>
        <translation>役「%1」を演じるアクターがいません</translation>
    </message>
    <message>
        <source>Anchor At Screen needs a look-at aim on a different anchor</source>
        <translation>「アンカーを画面に配置」には別のアンカーへの注視が必要です</translation>
    </message>
    <message>
        <source>The anchors are too close together for these spots at this distance</source>
        <translation>この距離とスポットに対して、アンカー同士が近すぎます</translation>
    </message>
    <message>
        <source>The spots cannot be held without tilting past straight up or down</source>
        <translation>真上や真下を越えて傾けないとスポットを保てません</translation>
    </message>
    <message>
        <source>The camera stands on the anchor that it looks at</source>
        <translation>カメラが注視先のアンカーと同じ位置にあります</translation>
    </message>
    <message>
        <source>Whoever plays the role has no bone called “%1”</source>
        <translation>役を演じるアクターに「%1」というボーンがありません</translation>
    </message>
    <message>
        <source>Nobody plays the role “%1”, since nothing is locked; lock on first, or give the role to an actor such as “%2”</source>
        <translation>ロックオンしていないため、役「%1」を演じるアクターがいません。先にロックオンするか、「%2」などのアクターに役を割り当ててください</translation>
    </message>
    <message>
        <source>Nobody plays the role “%1”; the nearest name is “%2”</source>
        <translation>役「%1」を演じるアクターがいません。最も近い名前は「%2」です</translation>
    </message>
    <message>
        <source>Whoever plays the role has no bone called “%1”; the nearest is “%2”</source>
        <translation>役を演じるアクターに「%1」というボーンがありません。最も近いのは「%2」です</translation>
    </message>
    <message>
        <source>from %1 to %2 s a shot cannot be solved. %3</source>
        <translation>%1 秒から %2 秒の間、ショットを解けません。%3</translation>
    </message>
</context>
<context>
    <name>ShotPainter</name>
    <message>
        <source>Gameplay</source>
        <translation>ゲームプレイ</translation>
    </message>
</context>
<context>
    <name>ShotPreview</name>
    <message>
        <source>Gap</source>
        <translation>間合い</translation>
    </message>
    <message>
        <source>How far apart the two stand. Close it to see what gives at sword range.</source>
        <translation>2 人の間の距離です。詰めると、剣の間合いで何が補正されるか分かります。</translation>
    </message>
    <message>
        <source>Height Difference</source>
        <translation>高低差</translation>
    </message>
    <message>
        <source>How far the target&apos;s feet are above yours.</source>
        <translation>自分の足元に対するターゲットの足元の高さです。</translation>
    </message>
    <message>
        <source>Target Size</source>
        <translation>ターゲットの大きさ</translation>
    </message>
    <message>
        <source>How tall the target is: 100 cm is a goblin, 500 cm a giant.</source>
        <translation>ターゲットの身長です。100 cm でゴブリン、500 cm で巨人です。</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>方角</translation>
    </message>
    <message>
        <source>Which way the target lies in the world. The player&apos;s camera starts out looking along 0°.</source>
        <translation>ワールドでのターゲットの方向です。プレイヤーカメラは最初 0° を向いています。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>How many other enemies stand round the target.</source>
        <translation>ターゲットの周りにいるほかの敵の数です。</translation>
    </message>
    <message>
        <source>Stick Across</source>
        <translation>スティック横</translation>
    </message>
    <message>
        <source>Holds the stick: 1 is full steer right.</source>
        <translation>スティックを倒したままにします。1 で右いっぱいです。</translation>
    </message>
    <message>
        <source>Stick Up</source>
        <translation>スティック縦</translation>
    </message>
    <message>
        <source>Holds the stick: 1 is full steer up.</source>
        <translation>スティックを倒したままにします。1 で上いっぱいです。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Plays one move of the lock on the pair as they stand, with its effects.</source>
        <translation>今の立ち位置で、ロックの動きを 1 つエフェクト付きで再生します。</translation>
    </message>
    <message>
        <source>The Player&apos;s Camera</source>
        <translation>プレイヤーカメラ</translation>
    </message>
    <message>
        <source>The rig that this preset is shown over. It starts as the one in the preset&apos;s folder.</source>
        <translation>このプリセットを重ねて表示するリグです。最初はプリセットと同じフォルダーのものです。</translation>
    </message>
</context>
<context>
    <name>ShotTrial</name>
    <message>
        <source>Starts At</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>The moment of the fight at which the shot is played. The fight is chosen beside the transport.</source>
        <translation>ショットを再生するバトル内の時刻です。バトルは再生ボタンの横で選びます。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Who plays the role target.</source>
        <translation>役 target を演じるアクターです。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Shows the shot with left and right exchanged.</source>
        <translation>ショットを左右反転して表示します。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Gives the fight an event that plays this shot as it is shown, in place of any other shot at that moment.</source>
        <translation>このショットを表示どおりに再生するイベントを戦闘に加えます。同じ時点の別のショットは置き換えられます。</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>it is not a WAV, Ogg or MP3 file that can be played</source>
        <translation>再生できる WAV、Ogg、MP3 ファイルではありません</translation>
    </message>
    <message>
        <source>it lasts longer than ten minutes; cut out the part that is needed</source>
        <translation>10 分を超えています。必要な部分を切り出してください</translation>
    </message>
    <message>
        <source>Open a shot to add a sound to it</source>
        <translation>サウンドを追加するにはショットを開いてください</translation>
    </message>
    <message>
        <source>Add A Sound</source>
        <translation>サウンドを追加</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>at %1 fps and %2</source>
        <translation>%1 fps、%2 で</translation>
    </message>
    <message>
        <source>on the default stage, at %1 fps and %2</source>
        <translation>既定のステージ、%1 fps、%2 で</translation>
    </message>
    <message>
        <source>in %1, at %2 fps and %3</source>
        <translation>%1、%2 fps、%3 で</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Rig Priority</source>
        <translation>リグの優先度</translation>
    </message>
    <message>
        <source>A view with a higher priority keeps the camera during the lock. The default view has 10, a volume&apos;s 20 and gameplay&apos;s 50.</source>
        <translation>これより優先度の高いビューはロック中もカメラを保持します。既定のビューは 10、ボリュームは 20、ゲームプレイは 50 です。</translation>
    </message>
    <message>
        <source>Not While Locked On</source>
        <translation>ロック中は待機しない</translation>
    </message>
    <message>
        <source>Keeps the clock of the rig&apos;s idle shot at zero during the lock.</source>
        <translation>ロック中はリグの待機ショットのタイマーを 0 に保ちます。</translation>
    </message>
    <message>
        <source>Among The Views</source>
        <translation>ビュー間の関係</translation>
    </message>
</context>
<context>
    <name>Stick</name>
    <message>
        <source>The Stick</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>Lets the player steer the shot from rest. Their input is never damped.</source>
        <translation>プレイヤーが静止位置から視点を動かせるようにします。入力は減衰させません。</translation>
    </message>
    <message>
        <source>Steers Round By</source>
        <translation>左右の操作範囲</translation>
    </message>
    <message>
        <source>How far to either side.</source>
        <translation>左右それぞれの角度です。</translation>
    </message>
    <message>
        <source>Steers Up And Down By</source>
        <translation>上下の操作範囲</translation>
    </message>
    <message>
        <source>How far above and below the resting tilt.</source>
        <translation>静止時の傾きから上下への角度です。</translation>
    </message>
    <message>
        <source>Returns After</source>
        <translation>戻り始めるまで</translation>
    </message>
    <message>
        <source>How long the stick must be still before the shot eases home.</source>
        <translation>スティックを離してから構図が戻り始めるまでの時間です。</translation>
    </message>
    <message>
        <source>Returns Over</source>
        <translation>戻る時間</translation>
    </message>
    <message>
        <source>The time that easing home takes.</source>
        <translation>元に戻るのにかかる時間です。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Needs the two-shot</source>
        <translation>ツーショットが必要</translation>
    </message>
    <message>
        <source>Unused: the player turns</source>
        <translation>未使用: プレイヤーが旋回</translation>
    </message>
    <message>
        <source>Unused: the angle is held</source>
        <translation>未使用: 角度は固定</translation>
    </message>
    <message>
        <source>Centred as a pair</source>
        <translation>2 人を中央に</translation>
    </message>
    <message>
        <source>In line</source>
        <translation>一直線</translation>
    </message>
    <message>
        <source>You on the left</source>
        <translation>自分が左</translation>
    </message>
    <message>
        <source>You on the right</source>
        <translation>自分が右</translation>
    </message>
    <message>
        <source>From %1 m, in full by %2 m</source>
        <translation>%1 m から、%2 m で最大</translation>
    </message>
    <message>
        <source>Cranes there in %1 s</source>
        <translation>%1 秒で移動</translation>
    </message>
    <message>
        <source>%1 s; the player turns</source>
        <translation>%1 秒、プレイヤーが旋回</translation>
    </message>
    <message>
        <source>%1 s, up to %2 s for a long turn</source>
        <translation>%1 秒、大きな旋回は最大 %2 秒</translation>
    </message>
    <message>
        <source>Always %1 s</source>
        <translation>常に %1 秒</translation>
    </message>
    <message>
        <source>Back to %1 m</source>
        <translation>後退 %1 m まで</translation>
    </message>
    <message>
        <source>Round %1°, tilt %2° to %3°, back to %4 m</source>
        <translation>回り込み %1°、傾き %2°～%3°、後退 %4 m</translation>
    </message>
    <message>
        <source>Up to %1 within %2 m</source>
        <translation>%2 m 以内の最大 %1 体</translation>
    </message>
    <message>
        <source>The player&apos;s camera, unchanged</source>
        <translation>プレイヤーカメラのまま</translation>
    </message>
    <message>
        <source>Arm %1 m</source>
        <translation>アーム %1 m</translation>
    </message>
    <message>
        <source>Lens %2°</source>
        <translation>画角 %2°</translation>
    </message>
    <message>
        <source>Arm %1 m, lens %2°</source>
        <translation>アーム %1 m、画角 %2°</translation>
    </message>
    <message>
        <source>The rig&apos;s arm and lens, %3 changed</source>
        <translation>リグのアームと画角、変更 %3 件</translation>
    </message>
    <message>
        <source>Arm %1 m, and %3 more</source>
        <translation>アーム %1 m、ほか %3 件</translation>
    </message>
    <message>
        <source>Lens %2°, and %3 more</source>
        <translation>画角 %2°、ほか %3 件</translation>
    </message>
    <message>
        <source>Arm %1 m, lens %2°, and %3 more</source>
        <translation>アーム %1 m、画角 %2°、ほか %3 件</translation>
    </message>
    <message>
        <source>Does not turn</source>
        <translation>旋回しない</translation>
    </message>
    <message>
        <source>To the target at %1/s</source>
        <translation>ターゲットへ %1/s</translation>
    </message>
    <message>
        <source>Between the two at %1/s</source>
        <translation>2 人の間へ %1/s</translation>
    </message>
    <message>
        <source>From %1 m</source>
        <translation>%1 m から</translation>
    </message>
    <message>
        <source>Back up to %1×</source>
        <translation>最大 %1× 後退</translation>
    </message>
    <message>
        <source>Slides only</source>
        <translation>寄せるだけ</translation>
    </message>
    <message>
        <source>The nearer side, crossing in %1 s</source>
        <translation>近い側、%1 秒で切替</translation>
    </message>
    <message>
        <source>Always the authored side</source>
        <translation>常に設定した側</translation>
    </message>
    <message>
        <source>%1° round, %2° up and down</source>
        <translation>左右 %1°、上下 %2°</translation>
    </message>
    <message>
        <source>Over %1 m tall</source>
        <translation>身長 %1 m 超</translation>
    </message>
    <message>
        <source>Margin %1%</source>
        <translation>マージン %1%</translation>
    </message>
    <message>
        <source>You keep your spot, margin %1%</source>
        <translation>自分を優先、マージン %1%</translation>
    </message>
    <message>
        <source>They keep their spot, margin %1%</source>
        <translation>相手を優先、マージン %1%</translation>
    </message>
    <message>
        <source>%1, %2 and %3/s, with zones</source>
        <translation>%1、%2、%3/s、ゾーンあり</translation>
    </message>
    <message>
        <source>Lags at %1, %2 and %3/s</source>
        <translation>追従 %1、%2、%3/s</translation>
    </message>
    <message>
        <source>Turns at up to %1°/s</source>
        <translation>最大 %1°/s で旋回</translation>
    </message>
    <message>
        <source>A spring on the arm</source>
        <translation>アームにスプリング</translation>
    </message>
    <message>
        <source>Moves on when one falls</source>
        <translation>倒したら次へ</translation>
    </message>
    <message>
        <source>Ends when the target falls</source>
        <translation>倒したら終了</translation>
    </message>
    <message>
        <source>On the target at f/%1</source>
        <translation>ターゲットに f/%1</translation>
    </message>
    <message>
        <source>On you at f/%1</source>
        <translation>自分に f/%1</translation>
    </message>
    <message>
        <source>On both, from f/%1</source>
        <translation>両方に f/%1 から</translation>
    </message>
    <message>
        <source>At %1% strength</source>
        <translation>強さ %1%</translation>
    </message>
    <message>
        <source>On the target and the candidates</source>
        <translation>ターゲットと候補に表示</translation>
    </message>
    <message>
        <source>On the target</source>
        <translation>ターゲットに表示</translation>
    </message>
    <message>
        <source>Changes in %1 s</source>
        <translation>%1 秒で切替</translation>
    </message>
    <message>
        <source>Within %1 m and %2°, in sight</source>
        <translation>%1 m、%2° 以内、視線あり</translation>
    </message>
    <message>
        <source>Within %1 m and %2°</source>
        <translation>%1 m、%2° 以内</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Events: %1, tags: %2</source>
        <translation>イベント: %1、タグ: %2</translation>
    </message>
    <message>
        <source>Needs the two-shot off</source>
        <translation>ツーショットがオフのとき</translation>
    </message>
    <message>
        <source>Over views up to priority %1</source>
        <translation>優先度 %1 までのビューより上</translation>
    </message>
</context>
<context>
    <name>Tag</name>
    <message>
        <source>Tag Name</source>
        <translation>タグ名</translation>
    </message>
    <message>
        <source>Such as State.Sprinting.</source>
        <translation>State.Sprinting などです。</translation>
    </message>
</context>
<context>
    <name>Thresholds</name>
    <message>
        <source>Inside Geometry</source>
        <translation>めり込み</translation>
    </message>
    <message>
        <source>A warning when the near plane is this close to the level. Contact is an error.</source>
        <translation>ニアプレーンがレベルにここまで近づくと警告します。接触はエラーです。</translation>
    </message>
    <message>
        <source>Safe Frame</source>
        <translation>セーフフレーム</translation>
    </message>
    <message>
        <source>A warning when a head or a frame point is outside this fraction of the picture.</source>
        <translation>頭か基準点が画面のこの割合の外に出ると警告します。</translation>
    </message>
    <message>
        <source>Target Out For</source>
        <translation>ターゲットの画面外時間</translation>
    </message>
    <message>
        <source>An error when the target&apos;s frame point is out of the picture this long. The player&apos;s is one at once.</source>
        <translation>ターゲットの基準点がこの時間画面外にあるとエラーです。プレイヤーは即エラーです。</translation>
    </message>
    <message>
        <source>Half Hidden For</source>
        <translation>半分隠れる時間</translation>
    </message>
    <message>
        <source>Hidden For</source>
        <translation>完全に隠れる時間</translation>
    </message>
    <message>
        <source>An error when the level hides all of a fighter this long.</source>
        <translation>レベルがキャラクターをこの時間完全に隠すとエラーです。</translation>
    </message>
    <message>
        <source>Turn: Warning</source>
        <translation>旋回: 警告</translation>
    </message>
    <message>
        <source>Turning that the stick did not ask for.</source>
        <translation>スティック操作によらない旋回です。</translation>
    </message>
    <message>
        <source>Turn: Error</source>
        <translation>旋回: エラー</translation>
    </message>
    <message>
        <source>Pop: Distance</source>
        <translation>飛び: 距離</translation>
    </message>
    <message>
        <source>How far one frame may be off its course. A wall&apos;s pull-in is only a warning.</source>
        <translation>1 フレームが軌道から外れてよい距離です。壁による引き寄せは警告にとどめます。</translation>
    </message>
    <message>
        <source>Pop: Turn</source>
        <translation>飛び: 回転</translation>
    </message>
    <message>
        <source>How far one frame may be turned off its course.</source>
        <translation>1 フレームの向きが外れてよい角度です。</translation>
    </message>
    <message>
        <source>Pop: Lens</source>
        <translation>飛び: 画角</translation>
    </message>
    <message>
        <source>How far one frame&apos;s field of view may be off its course.</source>
        <translation>1 フレームの画角が外れてよい角度です。</translation>
    </message>
    <message>
        <source>Two Crossings Within</source>
        <translation>2 回入れ替わる時間</translation>
    </message>
    <message>
        <source>A warning when the two swap sides twice in this time. Across a cut, once is an error.</source>
        <translation>この時間内に左右が 2 回入れ替わると警告します。カットの前後では 1 回でエラーです。</translation>
    </message>
    <message>
        <source>Off Its Spot By</source>
        <translation>スポットずれの量</translation>
    </message>
    <message>
        <source>How far a fighter may be from their ring.</source>
        <translation>キャラクターがリングから離れてよい量です。</translation>
    </message>
    <message>
        <source>Off Its Spot For</source>
        <translation>スポットずれの時間</translation>
    </message>
    <message>
        <source>For how long they may be further.</source>
        <translation>それ以上離れていてよい時間です。</translation>
    </message>
    <message>
        <source>Settles Within</source>
        <translation>静止するまで</translation>
    </message>
    <message>
        <source>How long the camera may go on moving once everyone is still.</source>
        <translation>全員が止まった後にカメラが動き続けてよい時間です。</translation>
    </message>
    <message>
        <source>Travel: Warning</source>
        <translation>移動速度: 警告</translation>
    </message>
    <message>
        <source>The camera&apos;s speed past the player.</source>
        <translation>プレイヤーに対するカメラの速度です。</translation>
    </message>
    <message>
        <source>Travel: Error</source>
        <translation>移動速度: エラー</translation>
    </message>
    <message>
        <source>Weak Cut: Round</source>
        <translation>弱いカット: 角度</translation>
    </message>
    <message>
        <source>A cut must go this far round its subject, or change their size.</source>
        <translation>カットは被写体の周りをこの角度以上移動するか、大きさを変える必要があります。</translation>
    </message>
    <message>
        <source>Weak Cut: Size</source>
        <translation>弱いカット: 大きさ</translation>
    </message>
    <message>
        <source>The change of size that makes a cut.</source>
        <translation>カットとして十分な大きさの変化です。</translation>
    </message>
    <message>
        <source>Hand Back: Turn</source>
        <translation>操作の復帰: 旋回</translation>
    </message>
    <message>
        <source>How far the camera may turn by itself as control returns.</source>
        <translation>操作が戻るときにカメラが自動で回ってよい角度です。</translation>
    </message>
    <message>
        <source>Hand Back: Within</source>
        <translation>操作の復帰: 時間</translation>
    </message>
    <message>
        <source>The time over which that turn is measured.</source>
        <translation>その旋回を測る時間です。</translation>
    </message>
    <message>
        <source>A warning when the level hides half of a fighter, or one fighter half of the other, this long.</source>
        <translation>レベルまたは相手がファイターの半分をこの時間隠すと警告します。</translation>
    </message>
    <message>
        <source>Player Fills</source>
        <translation>プレイヤーの占有率</translation>
    </message>
    <message>
        <source>A warning when the player, unfaded, covers this fraction of the picture.</source>
        <translation>フェードしていないプレイヤーが画面のこの割合を覆うと警告します。</translation>
    </message>
    <message>
        <source>Map: Shows The Fight</source>
        <translation>マップ: 戦闘の表示率</translation>
    </message>
    <message>
        <source>The map of a level fails when less than this fraction of its frames shows the fight.</source>
        <translation>戦闘が映るフレームがこの割合を下回ると、レベルのマップは不合格になります。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>f%1</source>
        <comment>frame</comment>
        <translation>%1F</translation>
    </message>
</context>
<context>
    <name>Timing</name>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Framing Blend Time</source>
        <translation>構図のブレンド時間</translation>
    </message>
    <message>
        <source>The shortest time that locking on takes, and the time that letting go takes.</source>
        <translation>ロックオンにかかる最短時間であり、解除にかかる時間です。</translation>
    </message>
    <message>
        <source>Time Follows The Turn</source>
        <translation>旋回量に応じた時間</translation>
    </message>
    <message>
        <source>Turning At</source>
        <translation>旋回の速さ</translation>
    </message>
    <message>
        <source>The average rate of a long turn onto the target.</source>
        <translation>ターゲットへ大きく旋回するときの平均速度です。</translation>
    </message>
    <message>
        <source>No Longer Than</source>
        <translation>最長時間</translation>
    </message>
    <message>
        <source>The most time that a long turn may take.</source>
        <translation>大きな旋回にかけてよい最大の時間です。</translation>
    </message>
    <message>
        <source>Camera Style</source>
        <translation>カメラスタイル</translation>
    </message>
    <message>
        <source>The Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>The Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Takes longer to lock on, or to glide to a new target, when the camera has further to turn.</source>
        <translation>旋回量が大きいほど、ロックオンやターゲット切替に時間をかけます。</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>ブレンド時間</translation>
    </message>
    <message>
        <source>Who Turns The Camera</source>
        <translation>カメラを回す主体</translation>
    </message>
    <message>
        <source>When the player turns it, the lock only moves the camera to keep both in frame.</source>
        <translation>プレイヤーが回す場合、ロックは 2 人を収めるために位置だけを動かします。</translation>
    </message>
    <message>
        <source>Changing Camera Style Takes</source>
        <translation>スタイルの切替時間</translation>
    </message>
    <message>
        <source>The time taken to crane between a camera that turns and one that holds an angle.</source>
        <translation>旋回するカメラと角度固定のカメラの間を移動する時間です。</translation>
    </message>
    <message>
        <source>The time taken to blend to this preset from another during a lock. A blend that would pass the top turn rate takes longer.</source>
        <translation>ロック中にほかのプリセットからこれへブレンドする時間です。最大旋回速度を超える場合は長くなります。</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>this is missing or damaged; export the trace again</source>
        <translation>欠けているか壊れています。トレースをエクスポートし直してください</translation>
    </message>
</context>
<context>
    <name>TrackPainter</name>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Locking on</source>
        <translation>ロックオン中</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation>解除中</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>補正</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>エイム</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>シェイク</translation>
    </message>
    <message>
        <source>Time Scale</source>
        <translation>タイムスケール</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Another view</source>
        <translation>別のビュー</translation>
    </message>
    <message>
        <source>Paired action</source>
        <translation>ペアアクション</translation>
    </message>
    <message>
        <source>auto view</source>
        <translation>自動ビュー</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Lens Keys</source>
        <translation>レンズキー</translation>
    </message>
    <message>
        <source>Focus Keys</source>
        <translation>フォーカスキー</translation>
    </message>
    <message>
        <source>Roll Keys</source>
        <translation>ロールキー</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>レターボックス</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
</context>
<context>
    <name>Transitions</name>
    <message>
        <source>Transitions</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>ジェントル</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Lock Curve</source>
        <translation>ロックのカーブ</translation>
    </message>
    <message>
        <source>How locking on spends its time. Smooth and Gentle start and end at rest; the others start or stop with a jolt.</source>
        <translation>ロックオンの時間配分です。スムーズとジェントルは静止から始まり静止で終わります。ほかは急に動くか止まります。</translation>
    </message>
    <message>
        <source>Release Curve</source>
        <translation>解除のカーブ</translation>
    </message>
    <message>
        <source>How letting go spends its time.</source>
        <translation>解除の時間配分です。</translation>
    </message>
    <message>
        <source>Switch Curve</source>
        <translation>切替のカーブ</translation>
    </message>
    <message>
        <source>How the glide to a new target spends its time.</source>
        <translation>新しいターゲットへ移るときの時間配分です。</translation>
    </message>
    <message>
        <source>Move On When One Falls</source>
        <translation>倒したら次へ移る</translation>
    </message>
    <message>
        <source>When the target can no longer be locked, the lock takes the best candidate that is left.</source>
        <translation>ターゲットをロックできなくなったら、残りの最良の候補に移ります。</translation>
    </message>
</context>
<context>
    <name>TwoShot</name>
    <message>
        <source>Solve The Two-Shot</source>
        <translation>ツーショットを解く</translation>
    </message>
    <message>
        <source>Stands the camera where both fighters land on their spots. Off, the player&apos;s camera simply turns to look at the target.</source>
        <translation>2 人がそれぞれのスポットに来る位置にカメラを置きます。オフならプレイヤーカメラがターゲットを向くだけです。</translation>
    </message>
    <message>
        <source>You Sit At</source>
        <translation>自分の位置</translation>
    </message>
    <message>
        <source>Target Sits At</source>
        <translation>ターゲットの位置</translation>
    </message>
    <message>
        <source>Where the target is on screen, as far as the limits allow.</source>
        <translation>制限の許す範囲での、ターゲットの画面位置です。</translation>
    </message>
    <message>
        <source>Where the player is on screen: 0 is the centre, 0.5 the right or top edge.</source>
        <translation>プレイヤーの画面位置です。0 が中央、0.5 が右端または上端です。</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2.</source>
        <translation>%1 フレームを %2 に書き出しました。</translation>
    </message>
    <message>
        <source>They are numbered PNGs, because ffmpeg was not found.</source>
        <translation>ffmpeg が見つからないため、連番 PNG にしました。</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>%1°  %2 mm</source>
        <translation>%1°  %2 mm</translation>
    </message>
    <message>
        <source>frame %1 could not be drawn</source>
        <translation>フレーム %1 を描画できませんでした</translation>
    </message>
    <message>
        <source>cannot be drawn: OpenGL 3.3 is missing here, or cannot make a picture this large</source>
        <translation>描画できません: OpenGL 3.3 がないか、この大きさの画像を作れません</translation>
    </message>
    <message>
        <source>%1 and the frames after it are from an earlier video.</source>
        <translation>%1 以降のフレームは以前の動画のものです。</translation>
    </message>
    <message>
        <source>For an MP4, install FFmpeg (%1) and start Twoshot again.</source>
        <translation>MP4 にするには、FFmpeg をインストール（%1）して Twoshot を再起動してください。</translation>
    </message>
</context>
<context>
    <name>Walls</name>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Keep Clear By</source>
        <translation>離す距離</translation>
    </message>
    <message>
        <source>The radius of the sphere that is swept. It grows by itself to take in the corners of the near plane.</source>
        <translation>スイープする球の半径です。ニアプレーンの角が入るよう自動で広がります。</translation>
    </message>
    <message>
        <source>No Closer Than</source>
        <translation>最小距離</translation>
    </message>
    <message>
        <source>Comes In At</source>
        <translation>寄る速さ</translation>
    </message>
    <message>
        <source>Goes Out At</source>
        <translation>戻る速さ</translation>
    </message>
    <message>
        <source>How fast the arm grows back when there is room; 0 means at once.</source>
        <translation>空間ができたときにアームが戻る速さです。0 で即時です。</translation>
    </message>
    <message>
        <source>Lets Things Pass For</source>
        <translation>遮蔽を許す時間</translation>
    </message>
    <message>
        <source>Moving Props Count</source>
        <translation>可動オブジェクトも対象</translation>
    </message>
    <message>
        <source>Doors, crates and the like push the camera too.</source>
        <translation>ドアや木箱などもカメラを押します。</translation>
    </message>
    <message>
        <source>Keeps the camera out of the level and the fight in view, as near the authored shot as the level allows. Characters never count.</source>
        <translation>レベルが許す限り設計した構図に近いまま、カメラのめり込みを防ぎ、バトルを映します。キャラクターは障害物になりません。</translation>
    </message>
    <message>
        <source>Swing Up To</source>
        <translation>回り込みの上限</translation>
    </message>
    <message>
        <source>How far a lock may go round the player to find room, or to see the target; 0 means never.</source>
        <translation>空間を探したりターゲットを見たりするために、ロックがプレイヤーを回り込める角度です。0 で無効です。</translation>
    </message>
    <message>
        <source>Rise Up To</source>
        <translation>上昇の上限</translation>
    </message>
    <message>
        <source>How far the camera may rise over something, or duck under it; 0 means never.</source>
        <translation>カメラが障害物の上へ上がったり、下へくぐったりできる角度です。0 で無効です。</translation>
    </message>
    <message>
        <source>Widen Up To</source>
        <translation>画角の上限</translation>
    </message>
    <message>
        <source>The widest lens that it may take to hold both fighters when it is squeezed; 0 means never.</source>
        <translation>狭い場所で二人を収めるために使える最大の画角です。0 で無効です。</translation>
    </message>
    <message>
        <source>Looks Ahead</source>
        <translation>先読み時間</translation>
    </message>
    <message>
        <source>How early it makes way for where the fighters are going. At 0 it only answers what it has met.</source>
        <translation>キャラクターの行き先に備えて動き出す早さです。0 では接触したものにだけ反応します。</translation>
    </message>
    <message>
        <source>Fade The Player</source>
        <translation>プレイヤーのフェード</translation>
    </message>
    <message>
        <source>How far the player fades out while they fill the picture or hide the target; 0 means never, and 1 wholly.</source>
        <translation>プレイヤーが画面を覆うかターゲットを隠す間のフェード量です。0 で無効、1 で完全に消えます。</translation>
    </message>
    <message>
        <source>It looks for a place at least this far from the player. With none to be had, it climbs the wall.</source>
        <translation>プレイヤーからこの距離以上離れた位置を探します。見つからなければ壁を登ります。</translation>
    </message>
    <message>
        <source>How fast it comes in ahead of something; 0 means at once. It never waits to leave a wall.</source>
        <translation>障害物の手前で寄る速さです。0 で即時です。壁からは常に待たずに出ます。</translation>
    </message>
    <message>
        <source>How long the player may stand still behind a pole or a trunk before the camera moves. On the move it waits four times as long.</source>
        <translation>プレイヤーが柱や幹の陰で止まってから、カメラが動くまでの時間です。移動中は 4 倍待ちます。</translation>
    </message>
    <message>
        <source>Swings With No Lock</source>
        <translation>ロックなしでも回り込む</translation>
    </message>
    <message>
        <source>It swings even while the player or a held angle owns the yaw. Their aim stays as it is.</source>
        <translation>プレイヤーや固定アングルがヨーを決めている間も回り込みます。照準の向きは変わりません。</translation>
    </message>
    <message>
        <source>Moves This View Too</source>
        <translation>このビューも動かす</translation>
    </message>
    <message>
        <source>A fixed or rail view leaves its place when the level hides the player from it. Off, only a lock over it avoids walls.</source>
        <translation>レベルでプレイヤーが隠れると、固定ビューやレールビューも位置を離れます。オフでは、その上のロックだけが壁を避けます。</translation>
    </message>
</context>
<context>
    <name>twoshot::AssetActions</name>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Duplicate Asset</source>
        <translation>アセットを複製</translation>
    </message>
    <message>
        <source>Mirror Asset</source>
        <translation>アセットを左右反転</translation>
    </message>
    <message>
        <source>Rename Asset</source>
        <translation>アセット名を変更</translation>
    </message>
    <message>
        <source>Delete Asset</source>
        <translation>アセットを削除</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>新規%1</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back; a save moves its file to the trash.</source>
        <translation>%1 を削除しました。元に戻すと復活し、保存するとファイルはごみ箱へ移ります。</translation>
    </message>
    <message>
        <source>New Child</source>
        <translation>子を作成</translation>
    </message>
    <message>
        <source>Compare Presets…</source>
        <translation>プリセットを比較…</translation>
    </message>
    <message>
        <source>%1 Child</source>
        <translation>%1の子</translation>
    </message>
</context>
<context>
    <name>twoshot::AssetList</name>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Cannot Be Read</source>
        <translation>読み込み不可</translation>
    </message>
</context>
<context>
    <name>twoshot::AssetPage</name>
    <message>
        <source>No setting matches.</source>
        <translation>一致する設定はありません。</translation>
    </message>
</context>
<context>
    <name>twoshot::AuditView</name>
    <message>
        <source>Run Again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>The last run was stopped.</source>
        <translation>前回の実行は停止されました。</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Hold Map</source>
        <translation>維持マップ</translation>
    </message>
    <message>
        <source>Shows where the shot holds, by gap and height, in place of the plots.</source>
        <translation>グラフの代わりに、構図を維持できる間合いと高さを表示します。</translation>
    </message>
    <message>
        <source>Suggest A Fix…</source>
        <translation>修正案…</translation>
    </message>
    <message>
        <source>Searches for a nearby preset with fewer findings.</source>
        <translation>指摘の少ない、近い設定のプリセットを探します。</translation>
    </message>
    <message>
        <source>Try It Everywhere…</source>
        <translation>あらゆる場所で試す…</translation>
    </message>
    <message>
        <source>Thresholds…</source>
        <translation>しきい値…</translation>
    </message>
    <message>
        <source>Open A Variation As A Fight</source>
        <translation>バリエーションをバトルとして開く</translation>
    </message>
    <message>
        <source>Save A Report…</source>
        <translation>レポートを保存…</translation>
    </message>
    <message>
        <source>More Of The Audit</source>
        <translation>監査のその他の操作</translation>
    </message>
    <message>
        <source>A waived finding stays in the list, and fails nothing.</source>
        <translation>免除した指摘は一覧に残りますが、不合格にはなりません。</translation>
    </message>
    <message>
        <source>Open As A Fight</source>
        <translation>バトルとして開く</translation>
    </message>
    <message>
        <source>Adds the fight that this was found in to the project.</source>
        <translation>これが見つかったバトルをプロジェクトに追加します。</translation>
    </message>
    <message>
        <source>Open an asset, and it is played through many fights here.</source>
        <translation>アセットを開くと、ここで多数のバトルを再生して調べます。</translation>
    </message>
    <message>
        <source>Nothing found. This runs again after each edit, and Variations tries harder.</source>
        <translation>指摘はありません。編集のたびに再実行します。「バリエーション」でさらに厳しく調べられます。</translation>
    </message>
    <message>
        <source>Playing the fights…</source>
        <translation>バトルを再生中…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 を試す</translation>
    </message>
    <message>
        <source>Withdraw The Waiver</source>
        <translation>免除を取り消す</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>免除…</translation>
    </message>
    <message>
        <source>Waive A Finding</source>
        <translation>指摘を免除</translation>
    </message>
    <message>
        <source>Change The Thresholds</source>
        <translation>しきい値を変更</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Which variation? 0 is the fight as it is.</source>
        <translation>どのバリエーションですか？ 0 は元のバトルです。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save A Report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>How many more times each fight is played, at other speeds, sizes, headings and shapes of screen.</source>
        <translation>速度、体格、方位、アスペクト比を変えて各バトルを追加で再生する回数です。</translation>
    </message>
    <message>
        <source>Withdraw A Waiver</source>
        <translation>免除を取り消す</translation>
    </message>
    <message>
        <source>Seed Of The Variations…</source>
        <translation>バリエーションのシード…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>%1: %2, in %3</source>
        <translation>%1: %2（%3）</translation>
    </message>
    <message>
        <source>every asset</source>
        <translation>すべてのアセット</translation>
    </message>
    <message>
        <source>every fight</source>
        <translation>すべてのバトル</translation>
    </message>
    <message>
        <source>Seed Of The Variations</source>
        <translation>バリエーションのシード</translation>
    </message>
    <message>
        <source>The command line plays the same ones with this --seed.</source>
        <translation>コマンドラインでこの --seed を指定すると同じものを再生します。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Plays it all over the level of the fight that it is shown in, and maps where it fails.</source>
        <translation>表示中の戦闘のレベル全体で再生し、失敗する場所をマップにします。</translation>
    </message>
    <message>
        <source>Goes to the setting. The fight was played again with that value, and it helped.</source>
        <translation>その設定に移動します。この値で戦闘を再生し直し、効果を確認済みです。</translation>
    </message>
    <message>
        <source>No one setting was found to help</source>
        <translation>単独で効果のある設定は見つかりませんでした</translation>
    </message>
</context>
<context>
    <name>twoshot::Auditor</name>
    <message>
        <source>This was played with a default, which has no file. Add a %1 to change it.</source>
        <translation>ファイルのない既定値で再生しました。変更するには%1を追加してください。</translation>
    </message>
    <message>
        <source>Open As A Fight</source>
        <translation>バトルとして開く</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2 を使用）</translation>
    </message>
</context>
<context>
    <name>twoshot::Autosaver</name>
    <message>
        <source>autosave: %1</source>
        <translation>自動保存: %1</translation>
    </message>
</context>
<context>
    <name>twoshot::BoneMap</name>
    <message>
        <source>Skeleton</source>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>The Character&apos;s Own</source>
        <translation>キャラクター自身</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>There is no skeleton to map yet.</source>
        <translation>対応付けるスケルトンがまだありません。</translation>
    </message>
    <message>
        <source>It is the character&apos;s own rig, so its bones are paired by name.</source>
        <translation>キャラクター自身のリグなので、ボーンは名前で対応付けられます。</translation>
    </message>
    <message>
        <source>Retargeting needs a bone for %1.</source>
        <translation>リターゲットには「%1」のボーンが必要です。</translation>
    </message>
    <message>
        <source>Guessed from the names. Correct any that is wrong.</source>
        <translation>名前から推測しました。誤りがあれば修正してください。</translation>
    </message>
    <message>
        <source>Change The Bone Map</source>
        <translation>ボーンマップを変更</translation>
    </message>
</context>
<context>
    <name>twoshot::ChannelList</name>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Click a channel to see it alone, and Ctrl-click to add or drop one. With none selected, all are shown.</source>
        <translation>クリックでそのチャンネルだけを表示し、Ctrl+クリックで追加、除外します。未選択ならすべて表示します。</translation>
    </message>
</context>
<context>
    <name>twoshot::ComparisonBox</name>
    <message>
        <source>A/B</source>
        <translation>A/B</translation>
    </message>
    <message>
        <source>A, This Preset</source>
        <translation>A（このプリセット）</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Both, Split</source>
        <translation>両方を分割表示</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Itself, As Saved</source>
        <translation>保存時の自身</translation>
    </message>
    <message>
        <source>%1. Differences: %2</source>
        <translation>%1、差分: %2</translation>
    </message>
    <message>
        <source>Compares two presets</source>
        <translation>2 つのプリセットを比較</translation>
    </message>
    <message>
        <source>The Suggested Fix</source>
        <translation>修正案</translation>
    </message>
</context>
<context>
    <name>twoshot::CurveEditor</name>
    <message>
        <source>Normalised: Every Curve Fills The Height</source>
        <translation>正規化: すべてのカーブを同じ高さで表示</translation>
    </message>
    <message>
        <source>The Camera&apos;s Speed</source>
        <translation>カメラの速度</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Open a Camera Shot to shape its curves.</source>
        <translation>カメラショットを開くとカーブを編集できます。</translation>
    </message>
    <message>
        <source>%1 %2, frame %3</source>
        <translation>%1 %2、フレーム %3</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>毎秒 %1</translation>
    </message>
    <message>
        <source>Turn A Tangent</source>
        <translation>タンジェントを回転</translation>
    </message>
</context>
<context>
    <name>twoshot::DifferenceList</name>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
</context>
<context>
    <name>twoshot::DiskWatcher</name>
    <message>
        <source>%1 is no longer there. Save Into A Folder keeps the project.</source>
        <translation>%1 がなくなりました。「フォルダーに保存」でプロジェクトを残せます。</translation>
    </message>
    <message>
        <source>Changed outside Twoshot, and reloaded: %1</source>
        <translation>Twoshot の外で変更されたため再読み込みしました: %1</translation>
    </message>
    <message>
        <source>These files have been changed outside Twoshot, and you have unsaved edits to them.</source>
        <translation>次のファイルは Twoshot の外で変更されましたが、未保存の編集があります。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の編集を残す</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>外部の変更を採用</translation>
    </message>
</context>
<context>
    <name>twoshot::Document</name>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Follow The Clips</source>
        <translation>クリップに追従</translation>
    </message>
    <message>
        <source>Markers have moved to keep to their clips.</source>
        <translation>クリップに合わせてマーカーを動かしました。</translation>
    </message>
</context>
<context>
    <name>twoshot::EverywhereDialog</name>
    <message>
        <source>Target size</source>
        <translation>ターゲットの大きさ</translation>
    </message>
    <message>
        <source>Try It Everywhere</source>
        <translation>あらゆる場所で試す</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Mended By</source>
        <translation>解決方法</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Playing the shot all over the level…</source>
        <translation>レベル全体でショットを再生中…</translation>
    </message>
    <message>
        <source>Every size of target</source>
        <translation>すべての大きさ</translation>
    </message>
    <message>
        <source>A target of %1</source>
        <translation>%1 のターゲット</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>At %1, %2, heading %3</source>
        <translation>位置 %1, %2、方位 %3</translation>
    </message>
    <message>
        <source>All %1 trials pass. To try another level, choose its fight beside the transport.</source>
        <translation>%1 回の試行すべてに合格しました。別のレベルを試すには、再生ボタンの横でそのバトルを選んでください。</translation>
    </message>
    <message>
        <source>%1 of %2 trials fail. Mirroring would mend %3, Avoid Walls %4, and the two together %5 more. Click a wedge to see its trial.</source>
        <translation>%2 回中 %1 回が失敗しました。左右反転で %3 回、「壁を避ける」で %4 回、両方でさらに %5 回解決します。扇形をクリックするとその試行を表示します。</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>どちらでも</translation>
    </message>
    <message>
        <source>Mirroring</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation>壁を避ける</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>解決しない</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>The two have no room to stand anywhere in this level. Choose another fight beside the transport.</source>
        <translation>このレベルには二人が立てる場所がありません。再生コントロールの横で別の戦闘を選んでください。</translation>
    </message>
</context>
<context>
    <name>twoshot::ExportDialog</name>
    <message>
        <source>For</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>What</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Bake Shots Against</source>
        <translation>ベイクに使うバトル</translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>As Text, For Unreal Or Unity</source>
        <translation>テキスト形式（Unreal、Unity 用）</translation>
    </message>
    <message>
        <source>With Reference Traces</source>
        <translation>検証用トレースを含める</translation>
    </message>
    <message>
        <source>The Default Stage</source>
        <translation>既定のステージ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Each fight&apos;s inputs and the poses to expect, for the plug-in to replay in your engine.</source>
        <translation>各バトルの入力と期待されるポーズです。プラグインがエンジン内で再生します。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>To</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>The Whole Project</source>
        <translation>プロジェクト全体</translation>
    </message>
    <message>
        <source>%1, And What It Uses</source>
        <translation>%1 とその参照先</translation>
    </message>
    <message>
        <source>Shot: %1</source>
        <translation>ショット: %1</translation>
    </message>
    <message>
        <source>Fight: %1</source>
        <translation>バトル: %1</translation>
    </message>
    <message>
        <source>A folder with the assets, the plug-in that runs them, and each shot baked.</source>
        <translation>アセット、それを動かすプラグイン、ベイク済みの各ショットを含むフォルダーです。</translation>
    </message>
    <message>
        <source>One file with a key on every frame. It no longer follows the fighters.</source>
        <translation>全フレームにキーがある 1 つのファイルです。キャラクターには追従しなくなります。</translation>
    </message>
    <message>
        <source>Where The Plug-In&apos;s Folder Goes</source>
        <translation>プラグインのフォルダーを置く場所</translation>
    </message>
    <message>
        <source>The Fight That Plays Each</source>
        <translation>各ショットを再生するバトル</translation>
    </message>
    <message>
        <source>The Shot&apos;s Own, Or 30</source>
        <translation>ショット自身の値、なければ 30</translation>
    </message>
    <message>
        <source>Again On Every Save</source>
        <translation>保存のたびに再エクスポート</translation>
    </message>
    <message>
        <source>Godot Demo Game</source>
        <translation>Godot デモゲーム</translation>
    </message>
    <message>
        <source>A game that is running from Godot&apos;s editor then takes up each save at once.</source>
        <translation>Godot のエディターから実行中のゲームに、保存した内容がすぐ反映されます。</translation>
    </message>
    <message>
        <source>A Godot 4 project in which you play that fight, in its level and with its cameras.</source>
        <translation>その戦闘を、同じレベルとカメラで遊べる Godot 4 のプロジェクトです。</translation>
    </message>
</context>
<context>
    <name>twoshot::ExportMenu</name>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>This cannot be exported until its problems are mended.</source>
        <translation>問題を解決するまでエクスポートできません。</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>エクスポートに失敗しました。</translation>
    </message>
    <message>
        <source>Export Video…</source>
        <translation>動画をエクスポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再エクスポート</translation>
    </message>
    <message>
        <source>Replace the file that is there?</source>
        <translation>既存のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Export Again For %1, To %2</source>
        <translation>%1 用に %2 へ再エクスポート</translation>
    </message>
    <message>
        <source>The game may know other assets by these names. Give the names to yours?</source>
        <translation>ゲームではこれらの名前が別のアセットを指している可能性があります。自分のアセットにこの名前を使いますか？</translation>
    </message>
    <message>
        <source>Export A Godot Demo Game…</source>
        <translation>Godot デモゲームをエクスポート…</translation>
    </message>
    <message>
        <source>Saved, but not exported: %1</source>
        <translation>保存しましたが、書き出せませんでした: %1</translation>
    </message>
    <message>
        <source>Saved, and exported to %1</source>
        <translation>保存し、%1 に書き出しました</translation>
    </message>
    <message>
        <source>Saved, and exported all but these, which have been changed in the game: %1. Export Again replaces them.</source>
        <translation>保存し、ゲーム側で変更された次のファイル以外を書き出しました: %1。「再エクスポート」で置き換えられます。</translation>
    </message>
</context>
<context>
    <name>twoshot::FeatureBox</name>
    <message>
        <source>More of %1</source>
        <translation>%1の詳細</translation>
    </message>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Add A Change</source>
        <translation>変更を追加</translation>
    </message>
    <message>
        <source>Revert %1 To The Parent&apos;s Values</source>
        <translation>%1を親の値に戻す</translation>
    </message>
</context>
<context>
    <name>twoshot::FeatureMenu</name>
    <message>
        <source>Revert %1</source>
        <translation>%1を元に戻す</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1をコピー</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1を貼り付け</translation>
    </message>
</context>
<context>
    <name>twoshot::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>バトル</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation>免除済み: %1</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>More variations with it: %1</source>
        <translation>同じ問題があるほかのバリエーション: %1</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1、ほか%2件</translation>
    </message>
    <message>
        <source>These have one cause.</source>
        <translation>これらの原因は同じです。</translation>
    </message>
</context>
<context>
    <name>twoshot::GameConnection</name>
    <message>
        <source>Live Tune dropped a connection that was not from a game with this version&apos;s library.</source>
        <translation>このバージョンのライブラリを使うゲーム以外からの接続を、Live Tune が切断しました。</translation>
    </message>
    <message>
        <source>The game kept its last good asset: %1</source>
        <translation>ゲームは直前の正常なアセットを使い続けます: %1</translation>
    </message>
    <message>
        <source>%1 is over Live Tune&apos;s 4 MB, so the game keeps its own.</source>
        <translation>%1 は Live Tune の上限 4 MB を超えるため、ゲームは手元のものを使い続けます。</translation>
    </message>
    <message>
        <source>The game&apos;s %1 could be any of %2, so it is not tuned. Export to the game from here.</source>
        <translation>ゲームの %1 が %2 のどれを指すか分からないため、調整しません。ここからゲームへエクスポートしてください。</translation>
    </message>
</context>
<context>
    <name>twoshot::GapStrip</name>
    <message>
        <source>Gap strip</source>
        <translation>間合いバー</translation>
    </message>
    <message>
        <source>The shot at every gap: green where it is exact, striped amber where something gives, crossed red where the target leaves the frame. Drag to try a gap.</source>
        <translation>間合いごとの構図です。緑は正確、黄の縞は補正あり、赤の網掛けはターゲットが画面外です。ドラッグして試せます。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間合い</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Exact: both are on their spots</source>
        <translation>正確: 2 人ともスポット上です</translation>
    </message>
    <message>
        <source>Exact: the pair is centred on its spots</source>
        <translation>正確: 2 人の中心がスポットに合っています</translation>
    </message>
    <message>
        <source>Steered away from rest</source>
        <translation>静止位置から操作中</translation>
    </message>
    <message>
        <source>The level moves the camera</source>
        <translation>レベルがカメラを動かしています</translation>
    </message>
</context>
<context>
    <name>twoshot::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Mouse And Keys</source>
        <translation>マウスとキー操作</translation>
    </message>
    <message>
        <source>About Twoshot</source>
        <translation>Twoshot について</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Right button with W, A, S, D, Q, E; Shift is faster</source>
        <translation>右ボタン + W・A・S・D・Q・E、Shift で高速</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>Alt and the left button</source>
        <translation>Alt + 左ボタン</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>中ボタン</translation>
    </message>
    <message>
        <source>Dolly, zoom</source>
        <translation>ドリー、ズーム</translation>
    </message>
    <message>
        <source>Wheel, Ctrl and the wheel</source>
        <translation>ホイール、Ctrl + ホイール</translation>
    </message>
    <message>
        <source>Snap a ring to the thirds</source>
        <translation>リングを三分割線にスナップ</translation>
    </message>
    <message>
        <source>Ctrl while dragging</source>
        <translation>ドラッグ中に Ctrl</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Zoom, pan, fit</source>
        <translation>ズーム、パン、全体表示</translation>
    </message>
    <message>
        <source>Wheel, middle button, F</source>
        <translation>ホイール、中ボタン、F</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Sideways; Shift is finer</source>
        <translation>横方向、Shift で微調整</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Click; sums and units work, as in 3.5 m + 20</source>
        <translation>クリック。3.5 m + 20 のように計算式と単位も使えます</translation>
    </message>
    <message>
        <source>Cancel any drag</source>
        <translation>ドラッグをキャンセル</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Twoshot %1

Lock-on cameras and camera shots for games.
Free to use under the MIT licence.</source>
        <translation>Twoshot %1

ゲーム用のロックオンカメラとカメラショット。
MIT ライセンスで自由に使えます。</translation>
    </message>
    <message>
        <source>Set a composed key&apos;s distance</source>
        <translation>構図キーの距離を設定</translation>
    </message>
    <message>
        <source>Wheel on the picture</source>
        <translation>画面上でホイール</translation>
    </message>
    <message>
        <source>Add a key, marker or effect</source>
        <translation>キー、マーカー、エフェクトを追加</translation>
    </message>
    <message>
        <source>Double-click its lane</source>
        <translation>そのレーンをダブルクリック</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>複数選択</translation>
    </message>
    <message>
        <source>Drag a box, or Ctrl-click</source>
        <translation>範囲をドラッグ、または Ctrl+クリック</translation>
    </message>
    <message>
        <source>Scale a selection</source>
        <translation>選択範囲をスケール</translation>
    </message>
    <message>
        <source>Drag the bar at either end of it</source>
        <translation>両端のバーをドラッグ</translation>
    </message>
    <message>
        <source>Drag between frames</source>
        <translation>フレーム間へドラッグ</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Set the loop range</source>
        <translation>ループ範囲を設定</translation>
    </message>
    <message>
        <source>Shift and drag on the ruler</source>
        <translation>ルーラー上で Shift+ドラッグ</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Move only in time or in value</source>
        <translation>時間か値の一方だけ移動</translation>
    </message>
    <message>
        <source>Shift while dragging a key</source>
        <translation>キーのドラッグ中に Shift</translation>
    </message>
    <message>
        <source>Flatten a tangent, break it</source>
        <translation>タンジェントを水平化、分割</translation>
    </message>
    <message>
        <source>Shift, Alt while dragging its handle</source>
        <translation>ハンドルのドラッグ中に Shift、Alt</translation>
    </message>
    <message>
        <source>Zoom the values</source>
        <translation>値をズーム</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl + ホイール</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル（英語）</translation>
    </message>
</context>
<context>
    <name>twoshot::HoldMapView</name>
    <message>
        <source>Hold map</source>
        <translation>維持マップ</translation>
    </message>
    <message>
        <source>The shot at rest, by gap across and by the target&apos;s height above you. Click to try a place.</source>
        <translation>間合い（横）とターゲットの高さ（縦）ごとの静止時の構図です。クリックして試せます。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間合い</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>補正あり</translation>
    </message>
    <message>
        <source>Out of frame</source>
        <translation>画面外</translation>
    </message>
</context>
<context>
    <name>twoshot::ImportCommand</name>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>This file cannot be imported.</source>
        <translation>このファイルはインポートできません。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Levels, characters, clips, cameras and sounds (*.gltf *.glb *.fbx *.obj *.dae *.bvh *.chan *.wav *.ogg *.mp3);;Any file (*)</source>
        <translation>レベル、キャラクター、クリップ、カメラ、サウンド (*.gltf *.glb *.fbx *.obj *.dae *.bvh *.chan *.wav *.ogg *.mp3);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>twoshot::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Use It As</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>The Fight&apos;s Level</source>
        <translation>バトルのレベル</translation>
    </message>
    <message>
        <source>A Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>A Camera Shot</source>
        <translation>カメラショット</translation>
    </message>
    <message>
        <source>A New Actor</source>
        <translation>新しいアクター</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>As In The File</source>
        <translation>ファイルどおり</translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Trim The Clip By</source>
        <translation>クリップのトリム</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>For The Actor</source>
        <translation>対象のアクター</translation>
    </message>
    <message>
        <source>Clips For A Character</source>
        <translation>キャラクター用のクリップ</translation>
    </message>
    <message>
        <source>The actor takes this height. Scale changes it.</source>
        <translation>アクターはこの身長になります。スケールで変更できます。</translation>
    </message>
    <message>
        <source>The Fight&apos;s Own Walls</source>
        <translation>戦闘の既存の壁</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>削除する</translation>
    </message>
</context>
<context>
    <name>twoshot::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>twoshot::KeyActions</name>
    <message>
        <source>Add A Key On The Path</source>
        <translation>パス上にキーを追加</translation>
    </message>
    <message>
        <source>Select All Keys</source>
        <translation>すべてのキーを選択</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Nudge Keys Earlier</source>
        <translation>キーを少し前へ</translation>
    </message>
    <message>
        <source>Nudge Keys Later</source>
        <translation>キーを少し後へ</translation>
    </message>
    <message>
        <source>Add A Key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>Add A Marker</source>
        <translation>マーカーを追加</translation>
    </message>
    <message>
        <source>Add A Shake</source>
        <translation>シェイクを追加</translation>
    </message>
    <message>
        <source>Add A Hit-Stop</source>
        <translation>ヒットストップを追加</translation>
    </message>
    <message>
        <source>Add At The Playhead</source>
        <translation>再生位置に追加</translation>
    </message>
    <message>
        <source>Add A Hit-Stop Or Slow Motion</source>
        <translation>ヒットストップやスローを追加</translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation>キーを切り取り</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>キーをコピー</translation>
    </message>
    <message>
        <source>Copied. Paste puts it at the playhead, in this shot or another.</source>
        <translation>コピーしました。このショットやほかのショットの再生位置に貼り付けられます。</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>キーを貼り付け</translation>
    </message>
    <message>
        <source>To The Next Key</source>
        <translation>次のキーへ</translation>
    </message>
    <message>
        <source>Composed</source>
        <translation>構図キー</translation>
    </message>
    <message>
        <source>Pin To A Marker</source>
        <translation>マーカーにピン留め</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>タンジェント</translation>
    </message>
    <message>
        <source>Automatic Tangents</source>
        <translation>自動タンジェント</translation>
    </message>
    <message>
        <source>Joined Tangents</source>
        <translation>連結タンジェント</translation>
    </message>
    <message>
        <source>Broken Tangents</source>
        <translation>分割タンジェント</translation>
    </message>
    <message>
        <source>Take The Short Way</source>
        <translation>近い方へ回す</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Scale The Selection…</source>
        <translation>選択範囲をスケール…</translation>
    </message>
    <message>
        <source>Insert Or Remove Time…</source>
        <translation>時間を挿入、削除…</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>リップル</translation>
    </message>
    <message>
        <source>Ripple: a move takes everything after it along  (%1)</source>
        <translation>リップル: 移動すると後ろのすべてが一緒に動きます  (%1)</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Snap to frames, keys, markers and events; Alt does the opposite  (%1)</source>
        <translation>フレーム、キー、マーカー、イベントにスナップします。Alt で逆になります  (%1)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Insert Or Remove Time</source>
        <translation>時間を挿入、削除</translation>
    </message>
    <message>
        <source>Every key, marker and effect after frame %1 moves by this much. Removing time deletes what starts within it.</source>
        <translation>フレーム %1 より後のキー、マーカー、エフェクトがこの分だけ動きます。時間を削除すると、その区間で始まるものも削除されます。</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>時間を挿入</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>時間を削除</translation>
    </message>
    <message>
        <source>Scale The Selection</source>
        <translation>選択範囲をスケール</translation>
    </message>
    <message>
        <source>The selection takes this many times as long, from its start.</source>
        <translation>選択範囲の長さを、先頭を基準にこの倍率にします。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>キーをスケール</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>Add A Lens Key</source>
        <translation>レンズキーを追加</translation>
    </message>
    <message>
        <source>Add A Focus Key</source>
        <translation>フォーカスキーを追加</translation>
    </message>
    <message>
        <source>Add A Roll Key</source>
        <translation>ロールキーを追加</translation>
    </message>
    <message>
        <source>Add A Letterbox Key</source>
        <translation>レターボックスキーを追加</translation>
    </message>
    <message>
        <source>Add A Fade Key</source>
        <translation>フェードキーを追加</translation>
    </message>
    <message>
        <source>Add A Sound</source>
        <translation>サウンドを追加</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.mp3);;Any file (*)</source>
        <translation>サウンド (*.wav *.ogg *.mp3);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Cut At The Playhead</source>
        <translation>再生ヘッドでカット</translation>
    </message>
    <message>
        <source>Add A Sound…</source>
        <translation>サウンドを追加…</translation>
    </message>
    <message>
        <source>Add Another Shot As A Block</source>
        <translation>別のショットをブロックとして追加</translation>
    </message>
    <message>
        <source>Add A Lens, Focus, Roll, Letterbox Or Fade Key, Or Another Shot</source>
        <translation>レンズ、フォーカス、ロール、レターボックス、フェードのキーや別のショットを追加</translation>
    </message>
    <message>
        <source>Even Speed</source>
        <translation>等速にする</translation>
    </message>
    <message>
        <source>Eased Speed</source>
        <translation>イーズにする</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
</context>
<context>
    <name>twoshot::LabelledRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
</context>
<context>
    <name>twoshot::LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As The System</source>
        <translation>システムに合わせる</translation>
    </message>
</context>
<context>
    <name>twoshot::LayerTable</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>アーム</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>画角</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>ベース: %1</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>ステート %1</translation>
    </message>
    <message>
        <source>Pushed layer</source>
        <translation>プッシュしたレイヤー</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1%  %2</translation>
    </message>
    <message>
        <source>Result, shoulder swapped</source>
        <translation>結果（肩を切替）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Tries the rig as if the player had %1. Nothing is saved.</source>
        <translation>プレイヤーが %1 を持つものとしてリグを試します。保存はされません。</translation>
    </message>
    <message>
        <source>The fight gives no tags at the playhead</source>
        <translation>再生位置ではバトルからのタグはありません</translation>
    </message>
    <message>
        <source>The fight gives %1</source>
        <translation>バトルからのタグ: %1</translation>
    </message>
</context>
<context>
    <name>twoshot::LevelMapView</name>
    <message>
        <source>Map of the level</source>
        <translation>レベルのマップ</translation>
    </message>
    <message>
        <source>%1 of %2 frames here show the fight</source>
        <translation>ここでは%2フレームの%1で戦闘が映っています</translation>
    </message>
    <message>
        <source>%1% or more</source>
        <translation>%1%以上</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>それ未満</translation>
    </message>
</context>
<context>
    <name>twoshot::LevelPlanView</name>
    <message>
        <source>Plan of the level</source>
        <translation>レベルの平面図</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Fails, but can be mended</source>
        <translation>失敗（解決可能）</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>失敗</translation>
    </message>
</context>
<context>
    <name>twoshot::LiveBar</name>
    <message>
        <source>Live Tune</source>
        <translation>Live Tune</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Turn Live Tune Off</source>
        <translation>Live Tune をオフにする</translation>
    </message>
    <message>
        <source>Live Tune cannot use port %1: %2. Another Twoshot may have it.</source>
        <translation>Live Tune はポート %1 を使えません: %2。別の Twoshot が使用中かもしれません。</translation>
    </message>
    <message>
        <source>Live Tune: waiting for a game</source>
        <translation>Live Tune: ゲームを待機中</translation>
    </message>
    <message>
        <source>Start a game on this computer with Live Tune turned on in its plug-in. It connects to port %1.</source>
        <translation>プラグインで Live Tune をオンにしたゲームを、このコンピューターで起動してください。ポート %1 に接続します。</translation>
    </message>
    <message>
        <source>Live Tune: recording, %1 s</source>
        <translation>Live Tune: 記録中 %1 秒</translation>
    </message>
    <message>
        <source>Live Tune: in the game</source>
        <translation>Live Tune: ゲームに接続中</translation>
    </message>
    <message>
        <source>The game has none of this project&apos;s assets. Export the project to it, and start it again.</source>
        <translation>ゲームにこのプロジェクトのアセットがありません。プロジェクトをエクスポートして、ゲームを再起動してください。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Game Take %1</source>
        <translation>ゲームテイク %1</translation>
    </message>
    <message>
        <source>The recording cannot be kept: %1</source>
        <translation>記録を保存できません: %1</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>%1 を記録</translation>
    </message>
    <message>
        <source>Records the game as a new fight: the walls, how everyone moves, and what the camera is asked.</source>
        <translation>ゲームを新しい戦闘として記録します: 壁、全員の動き、カメラへの要求。</translation>
    </message>
    <message>
        <source>%1 is now one of the project&apos;s fights.</source>
        <translation>%1 がプロジェクトの戦闘に加わりました。</translation>
    </message>
</context>
<context>
    <name>twoshot::MainWindow</name>
    <message>
        <source>New Asset</source>
        <translation>新規アセット</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Timeline And Problems</source>
        <translation>タイムラインと問題</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Reset The Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>元に戻す %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>やり直す %1</translation>
    </message>
    <message>
        <source>Starter Project</source>
        <translation>スタータープロジェクト</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>監査</translation>
    </message>
    <message>
        <source>Audit (%1)</source>
        <translation>監査 (%1)</translation>
    </message>
    <message>
        <source>The language will change when Twoshot next starts.</source>
        <translation>言語は次回の Twoshot 起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Add To The Fight</source>
        <translation>戦闘に追加</translation>
    </message>
</context>
<context>
    <name>twoshot::Manual</name>
    <message>
        <source>Twoshot Manual</source>
        <translation>Twoshot マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>twoshot::ManualPage</name>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>twoshot::MapDialog</name>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>The volume&apos;s preset</source>
        <translation>ボリュームのプリセット</translation>
    </message>
    <message>
        <source>Drop A Volume Here</source>
        <translation>ここにボリュームを置く</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Try It Everywhere</source>
        <translation>あらゆる場所で試す</translation>
    </message>
    <message>
        <source>The worst places</source>
        <translation>最も悪い場所</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示率</translation>
    </message>
    <message>
        <source>Mostly Because</source>
        <translation>主な原因</translation>
    </message>
    <message>
        <source>Adds a volume to the fight, which asks for that preset round the chosen place.</source>
        <translation>選んだ場所の周りでそのプリセットを使うボリュームを戦闘に追加します。</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>%1で</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Reading the level…</source>
        <translation>レベルを読み込み中…</translation>
    </message>
    <message>
        <source>Choose a fight with an enemy in it, beside the transport.</source>
        <translation>再生コントロールの横で、敵のいる戦闘を選んでください。</translation>
    </message>
    <message>
        <source>Playing duels all over the level…</source>
        <translation>レベル全体で一騎打ちを再生中…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>The two have no room to fight. Put the player on a floor of the level.</source>
        <translation>二人が戦う場所がありません。プレイヤーをレベルの床に置いてください。</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>前回は%1でした。</translation>
    </message>
    <message>
        <source>Duels: %1. Click a place to play its worst moment.</source>
        <translation>一騎打ち: %1。場所をクリックすると最悪の瞬間を再生します。</translation>
    </message>
    <message>
        <source>At %1, %2</source>
        <translation>位置 %1, %2</translation>
    </message>
    <message>
        <source>Tight Spot %1</source>
        <translation>狭い場所 %1</translation>
    </message>
    <message>
        <source>Drop A Volume</source>
        <translation>ボリュームを置く</translation>
    </message>
    <message>
        <source>With a new child of %1</source>
        <translation>%1の新しい子で</translation>
    </message>
</context>
<context>
    <name>twoshot::ModelFacts</name>
    <message>
        <source>File &gt; Import brings one in, at the right size.</source>
        <translation>「ファイル &gt; インポート」で正しいサイズで取り込めます。</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>表示できません: %1。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Open the character to change its model, parts and clips.</source>
        <translation>モデル、パーツ、クリップを変更するには、キャラクターを開いてください。</translation>
    </message>
</context>
<context>
    <name>twoshot::NumberField</name>
    <message>
        <source>“%1” is not a number. Type one like 2.5, 2,5 or 10/4, with no thousands separator</source>
        <translation>「%1」は数値ではありません。2.5、2,5、10/4 のように、桁区切りなしで入力してください</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
</context>
<context>
    <name>twoshot::Panel</name>
    <message>
        <source>Find A Setting</source>
        <translation>設定を検索</translation>
    </message>
    <message>
        <source>Nothing is open. Make an asset with + in the Assets list.</source>
        <translation>何も開いていません。アセット一覧の + で作成してください。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Clear The Search</source>
        <translation>検索をクリア</translation>
    </message>
    <message>
        <source>Edits also go to %1 more</source>
        <translation>編集はほかの%1件にも適用されます</translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation>%1を継承</translation>
    </message>
</context>
<context>
    <name>twoshot::PartList</name>
    <message>
        <source>Find a part</source>
        <translation>パーツを検索</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Show Or Hide Parts</source>
        <translation>パーツの表示を切り替え</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Change What Is An Obstacle</source>
        <translation>障害物を変更</translation>
    </message>
</context>
<context>
    <name>twoshot::Plan</name>
    <message>
        <source>Plan view</source>
        <translation>平面図</translation>
    </message>
    <message>
        <source>From above: the line from you to the target, the camera with its lens, and the arc that Come Round allows it.</source>
        <translation>上から見た図です。自分とターゲットを結ぶ線、カメラと画角、「回り込み」が許す円弧を示します。</translation>
    </message>
    <message>
        <source>Held at %1°</source>
        <translation>%1° で制限</translation>
    </message>
    <message>
        <source>%1° round</source>
        <translation>回り込み %1°</translation>
    </message>
</context>
<context>
    <name>twoshot::PlaySession</name>
    <message>
        <source>Take %1</source>
        <translation>テイク %1</translation>
    </message>
    <message>
        <source>The gamepad was unplugged.</source>
        <translation>ゲームパッドが取り外されました。</translation>
    </message>
    <message>
        <source>%1: A sprints, B dodges, X strikes, Y fires the shot, the right stick&apos;s click locks, the bumpers switch, and Start keeps the take.</source>
        <translation>%1: A ダッシュ、B 回避、X 攻撃、Y ショット、右スティック押し込みでロック、バンパーで切替、Start でテイクを保持します。</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>%1 を記録</translation>
    </message>
    <message>
        <source>%1 is looping. Tune as it plays; Undo takes it away.</source>
        <translation>%1 をループ再生中です。再生しながら調整できます。元に戻すと削除されます。</translation>
    </message>
</context>
<context>
    <name>twoshot::PlotView</name>
    <message>
        <source>Plots of turn rate, arm and spot error</source>
        <translation>旋回速度、アーム、スポット誤差のグラフ</translation>
    </message>
</context>
<context>
    <name>twoshot::PresetTable</name>
    <message>
        <source>Compare Presets</source>
        <translation>プリセットの比較</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Settings to compare</source>
        <translation>比較する設定</translation>
    </message>
    <message>
        <source>Grey values are inherited. Click a value to go to it.</source>
        <translation>グレーの値は継承されたものです。値をクリックするとその設定に移動します。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
</context>
<context>
    <name>twoshot::Preview</name>
    <message>
        <source>The playhead is before the start of the shot</source>
        <translation>再生位置がショットの開始より前です</translation>
    </message>
</context>
<context>
    <name>twoshot::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems. A fault in a file would be listed here, and a click would go to its setting.</source>
        <translation>問題はありません。ファイルに問題があるとここに表示され、クリックでその設定へ移動できます。</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか %1 件</translation>
    </message>
</context>
<context>
    <name>twoshot::ProjectCommands</name>
    <message>
        <source>Open Project Folder…</source>
        <translation>プロジェクトフォルダーを開く…</translation>
    </message>
    <message>
        <source>Open Project Folder</source>
        <translation>プロジェクトフォルダーを開く</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Twoshot assets (*.json)</source>
        <translation>Twoshot アセット (*.json)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save Into A Folder…</source>
        <translation>フォルダーに保存…</translation>
    </message>
    <message>
        <source>Reload From Disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 を開けません。</translation>
    </message>
    <message>
        <source>%1 (to be deleted)</source>
        <translation>%1（削除予定）</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>先に変更を保存しますか？</translation>
    </message>
    <message>
        <source>Choose A Folder For This Project</source>
        <translation>このプロジェクトのフォルダーを選択</translation>
    </message>
    <message>
        <source>%1 (to be replaced)</source>
        <translation>%1（置き換え予定）</translation>
    </message>
    <message>
        <source>Write these files among what is already there?</source>
        <translation>既存のファイルがある場所にこれらを書き込みますか？</translation>
    </message>
    <message>
        <source>These files have been changed outside Twoshot. Replace them with yours?</source>
        <translation>次のファイルは Twoshot の外で変更されています。自分の内容で置き換えますか？</translation>
    </message>
    <message>
        <source>Saving drops the comments in these files. Save all the same?</source>
        <translation>保存すると次のファイルのコメントが失われます。保存しますか？</translation>
    </message>
    <message>
        <source>Not everything could be saved. Your changes are still here, and Save Into A Folder can put them elsewhere.</source>
        <translation>一部を保存できませんでした。変更は残っています。「フォルダーに保存」で別の場所に保存できます。</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Starter Project</source>
        <translation>スタータープロジェクト</translation>
    </message>
    <message>
        <source>These files have been deleted or renamed outside Twoshot. Save them again under these names?</source>
        <translation>次のファイルは Twoshot の外で削除または名前変更されています。この名前で保存し直しますか？</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Empty…</source>
        <translation>空のプロジェクト…</translation>
    </message>
    <message>
        <source>From The Starter…</source>
        <translation>スターターから…</translation>
    </message>
    <message>
        <source>Choose A Folder For The New Project</source>
        <translation>新規プロジェクトのフォルダーを選択</translation>
    </message>
    <message>
        <source>That folder holds a project already. Open it, or choose another folder.</source>
        <translation>そのフォルダーには既にプロジェクトがあります。それを開くか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The project could not be made.</source>
        <translation>プロジェクトを作成できませんでした。</translation>
    </message>
    <message>
        <source>The starter project is built in. Make a project of your work and what it uses, or of the whole starter?</source>
        <translation>スタータープロジェクトは内蔵されています。作業内容とそれが使うものだけでプロジェクトを作りますか、それともスターター全体で作りますか？</translation>
    </message>
    <message>
        <source>Only These (%1)</source>
        <translation>これだけ (%1)</translation>
    </message>
    <message>
        <source>The Whole Starter (%1)</source>
        <translation>スターター全体 (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>twoshot::RingPicture</name>
    <message>
        <source>Two-shot diagram</source>
        <translation>ツーショット図</translation>
    </message>
    <message>
        <source>Drag a ring to say where that fighter sits on screen; hold Ctrl to snap to the thirds. The arrow keys nudge a ring, and Enter picks the next.</source>
        <translation>リングをドラッグして画面上の位置を決めます。Ctrl で三分割線にスナップします。矢印キーで微調整し、Enter で次のリングを選びます。</translation>
    </message>
    <message>
        <source>Two-shot off: there are no spots</source>
        <translation>ツーショットがオフ: スポットなし</translation>
    </message>
</context>
<context>
    <name>twoshot::SettingRow</name>
    <message>
        <source>It is different in %1.</source>
        <translation>%1では異なります。</translation>
    </message>
    <message>
        <source>Set here. The arrow goes back to the value of %1.</source>
        <translation>ここで設定されています。矢印で%1の値に戻ります。</translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation>%1から継承しています。</translation>
    </message>
</context>
<context>
    <name>twoshot::ShotImportRows</name>
    <message>
        <source>The first, middle and last frames</source>
        <translation>最初、中間、最後のフレーム</translation>
    </message>
    <message>
        <source>The First That Moves</source>
        <translation>最初の動くカメラ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Rotation Order</source>
        <translation>回転順序</translation>
    </message>
    <message>
        <source>Sensor Width In mm</source>
        <translation>センサー幅 (mm)</translation>
    </message>
    <message>
        <source>Sensor Height In mm</source>
        <translation>センサー高さ (mm)</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Stays Within</source>
        <translation>位置の許容誤差</translation>
    </message>
    <message>
        <source>And Within</source>
        <translation>角度の許容誤差</translation>
    </message>
</context>
<context>
    <name>twoshot::ShotPreviewBox</name>
    <message>
        <source>Shot Preview</source>
        <translation>ショットプレビュー</translation>
    </message>
    <message>
        <source>Posed; play to return</source>
        <translation>ポーズ中（再生で戻る）</translation>
    </message>
    <message>
        <source>Following the fight</source>
        <translation>バトルに追従中</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Play Locking On</source>
        <translation>ロックオンを再生</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切替</translation>
    </message>
    <message>
        <source>Play A Switch Of Target</source>
        <translation>ターゲット切替を再生</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Play Letting Go</source>
        <translation>ロック解除を再生</translation>
    </message>
    <message>
        <source>The fight&apos;s own</source>
        <translation>バトルのもの</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Play The Lock Breaking</source>
        <translation>ロック切断を再生</translation>
    </message>
</context>
<context>
    <name>twoshot::ShotTrialBox</name>
    <message>
        <source>In The Fight</source>
        <translation>バトル内</translation>
    </message>
    <message>
        <source>At %1 s on %2, mirrored</source>
        <translation>%1 秒、対象 %2、左右反転</translation>
    </message>
    <message>
        <source>At %1 s on %2</source>
        <translation>%1 秒、対象 %2</translation>
    </message>
    <message>
        <source>Play It Here</source>
        <translation>ここで再生する</translation>
    </message>
    <message>
        <source>The fight now plays this shot, in place of any other at that moment.</source>
        <translation>戦闘がこのショットを再生するようになりました。同じ時点の別のショットは置き換えられます。</translation>
    </message>
</context>
<context>
    <name>twoshot::SideDiagram</name>
    <message>
        <source>Side view</source>
        <translation>側面図</translation>
    </message>
    <message>
        <source>Drag the camera to set the arm, or a dot on its wedge to set the lens. Blue is set here, and grey is the rig&apos;s. The hollow cameras are at full steer up and down.</source>
        <translation>カメラをドラッグしてアームを、扇形の点をドラッグして画角を設定します。青はここでの設定、灰色はリグの値です。中抜きのカメラは上下いっぱいに操作した位置です。</translation>
    </message>
    <message>
        <source>Arm Length %1 cm</source>
        <translation>アーム長 %1 cm</translation>
    </message>
    <message>
        <source>Field Of View %1°</source>
        <translation>画角 %1°</translation>
    </message>
    <message>
        <source>Change Arm Length</source>
        <translation>アーム長を変更</translation>
    </message>
    <message>
        <source>Change Field Of View</source>
        <translation>画角を変更</translation>
    </message>
</context>
<context>
    <name>twoshot::Speaker</name>
    <message>
        <source>There is no sound device, so nothing is heard here. Videos still have their sound.</source>
        <translation>サウンドデバイスがないため、ここでは音が鳴りません。動画には音が入ります。</translation>
    </message>
</context>
<context>
    <name>twoshot::StatusLine</name>
    <message>
        <source>Not done: %1</source>
        <translation>実行できません: %1</translation>
    </message>
    <message>
        <source>Drag a ring to say where each fighter sits. Space plays the fight. Close the gap to see what gives.</source>
        <translation>リングをドラッグして 2 人の位置を決めます。Space でバトルを再生します。間合いを詰めると何が補正されるか分かります。</translation>
    </message>
    <message>
        <source>Drag a ring on a composed key, or fly with the right button and WASD and press Enter to key the view. B plays the way in and out.</source>
        <translation>構図キーでリングをドラッグするか、右ボタンと WASD で移動して Enter でキーを設定します。B で前後のつながりを再生します。</translation>
    </message>
    <message>
        <source>It frames two roles of a paired action. Give it to a role in a fight&apos;s Paired Actions.</source>
        <translation>ペアアクションの 2 つの役を収めます。バトルの「ペアアクション」で役に割り当ててください。</translation>
    </message>
    <message>
        <source>The rig is the player&apos;s camera, shown with no lock or shot. Drag its handles in the Stage view (Ctrl+2).</source>
        <translation>リグはプレイヤーカメラで、ロックやショットなしで表示します。ステージビュー (Ctrl+2) でハンドルをドラッグできます。</translation>
    </message>
    <message>
        <source>Stop Reading</source>
        <translation>読み込みを停止</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Drag things in the Stage view (Ctrl+2) and on the timeline, and right-click the timeline to add. F9 hands you the player.</source>
        <translation>ステージビュー (Ctrl+2) やタイムラインでドラッグし、タイムラインの右クリックで追加します。F9 でプレイヤーを操作できます。</translation>
    </message>
    <message>
        <source>A character can play any actor of any fight. Drop clip files on the window to give it more moves.</source>
        <translation>キャラクターはどの戦闘のどのアクターにも使えます。クリップファイルをウィンドウにドロップすると動きが増えます。</translation>
    </message>
</context>
<context>
    <name>twoshot::SuggestionDialog</name>
    <message>
        <source>Suggest A Fix</source>
        <translation>修正案</translation>
    </message>
    <message>
        <source>Settings that may change</source>
        <translation>変更してよい設定</translation>
    </message>
    <message>
        <source>Suggested changes</source>
        <translation>提案された変更</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Accept B</source>
        <translation>B を採用</translation>
    </message>
    <message>
        <source>Untick a setting to lock it</source>
        <translation>オフにした設定は固定されます</translation>
    </message>
    <message>
        <source>Accept The Suggested Fix</source>
        <translation>修正案を採用</translation>
    </message>
    <message>
        <source>In %1 fights that the search had not seen, errors go from %2 to %3 and warnings from %4 to %5. The viewport shows both.</source>
        <translation>探索に使っていない %1 件のバトルで、エラーは %2 から %3、警告は %4 から %5 になります。ビューポートに両方を表示しています。</translation>
    </message>
    <message>
        <source>Search tries small changes in your own fights, or else the stock ones. Nothing is changed until you accept.</source>
        <translation>自分の戦闘 (なければ標準の戦闘) で小さな変更を試します。承認するまで何も変更されません。</translation>
    </message>
    <message>
        <source>Nothing nearby did better in fights that the search had not seen. Tick more settings, or give it fights in which people move.</source>
        <translation>探索に使っていない戦闘では、近くの値で改善するものはありませんでした。設定を増やすか、動きのある戦闘を用意してください。</translation>
    </message>
</context>
<context>
    <name>twoshot::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Show The Layers Of The Keys</source>
        <translation>キーのレイヤーを表示</translation>
    </message>
    <message>
        <source>Take The Short Way</source>
        <translation>近い方へ回す</translation>
    </message>
    <message>
        <source>Drag to scale the selection in time.</source>
        <translation>ドラッグで選択範囲を時間方向にスケールします。</translation>
    </message>
    <message>
        <source>This turns more than 180°. Click to take the short way round.</source>
        <translation>180° を超えて回転します。クリックすると近い方へ回します。</translation>
    </message>
    <message>
        <source>Placed key on frame %1</source>
        <translation>フレーム %1 の配置キー</translation>
    </message>
    <message>
        <source>Composed key on frame %1</source>
        <translation>フレーム %1 の構図キー</translation>
    </message>
    <message>
        <source>Move On The Timeline</source>
        <translation>タイムライン上で移動</translation>
    </message>
    <message>
        <source>Change How Long It Lasts</source>
        <translation>長さを変更</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>キーをスケール</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Add A Paired Action</source>
        <translation>ペアアクションを追加</translation>
    </message>
    <message>
        <source>Drag to move it. Double-click for its settings; Delete removes it.</source>
        <translation>ドラッグで移動、ダブルクリックで設定、Delete で削除します。</translation>
    </message>
    <message>
        <source>Double-click to add one.</source>
        <translation>ダブルクリックで追加します。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add A Lock Event</source>
        <translation>ロックのイベントを追加</translation>
    </message>
    <message>
        <source>Add A Shot Or Time Event</source>
        <translation>ショットや時間のイベントを追加</translation>
    </message>
    <message>
        <source>Add A Rig Event</source>
        <translation>リグのイベントを追加</translation>
    </message>
    <message>
        <source>Add An Event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Add For %1</source>
        <translation>%1 に追加</translation>
    </message>
    <message>
        <source>Add An Action</source>
        <translation>アクションを追加</translation>
    </message>
    <message>
        <source>Add A Clip</source>
        <translation>クリップを追加</translation>
    </message>
    <message>
        <source>Delete From The Timeline</source>
        <translation>タイムラインから削除</translation>
    </message>
    <message>
        <source>Path Point</source>
        <translation>パスの点</translation>
    </message>
    <message>
        <source>Add A Path Point</source>
        <translation>パスの点を追加</translation>
    </message>
    <message>
        <source>Drag to move it in the fight. Right-click for more.</source>
        <translation>ドラッグで戦闘内を移動します。右クリックでその他の操作。</translation>
    </message>
    <message>
        <source>Move The Cut</source>
        <translation>カットを移動</translation>
    </message>
    <message>
        <source>%1 frames long</source>
        <translation>長さ %1 フレーム</translation>
    </message>
    <message>
        <source>Trim The Block</source>
        <translation>ブロックをトリム</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 フレーム</translation>
    </message>
    <message>
        <source>Slip The Block</source>
        <translation>ブロックをスリップ</translation>
    </message>
    <message>
        <source>Reorder The Blocks</source>
        <translation>ブロックを並べ替え</translation>
    </message>
    <message>
        <source>Drag to move the cut. Shift-drag trims this side alone, and later blocks follow.</source>
        <translation>ドラッグでカットを移動します。Shift+ドラッグでこちら側だけをトリムし、後のブロックが続きます。</translation>
    </message>
    <message>
        <source>Drag to reorder, and Ctrl-drag to slip what it shows. Double-click opens its shot.</source>
        <translation>ドラッグで並べ替え、Ctrl+ドラッグで内容をスリップします。ダブルクリックでショットを開きます。</translation>
    </message>
    <message>
        <source>Drag to reorder, and Ctrl-drag to slip what it shows. Double-click names it.</source>
        <translation>ドラッグで並べ替え、Ctrl+ドラッグで内容をスリップします。ダブルクリックで名前を付けます。</translation>
    </message>
    <message>
        <source>Hold Its Last Pose</source>
        <translation>最後のポーズを保つ</translation>
    </message>
    <message>
        <source>Open Its Shot</source>
        <translation>ショットを開く</translation>
    </message>
    <message>
        <source>Rename The Block</source>
        <translation>ブロック名を変更</translation>
    </message>
    <message>
        <source>Duplicate The Block</source>
        <translation>ブロックを複製</translation>
    </message>
</context>
<context>
    <name>twoshot::Transport</name>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Preview in</source>
        <translation>プレビュー先</translation>
    </message>
    <message>
        <source>To The Start</source>
        <translation>先頭へ</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>To The End</source>
        <translation>末尾へ</translation>
    </message>
    <message>
        <source>Previous Key Or Event</source>
        <translation>前のキーかイベント</translation>
    </message>
    <message>
        <source>Next Key Or Event</source>
        <translation>次のキーかイベント</translation>
    </message>
    <message>
        <source>%1 s   frame %2</source>
        <translation>%1 秒   %2F</translation>
    </message>
    <message>
        <source>The fight that the open asset is shown in</source>
        <translation>開いているアセットを表示するバトル</translation>
    </message>
    <message>
        <source>Default stage</source>
        <translation>既定のステージ</translation>
    </message>
    <message>
        <source>Way In And Out</source>
        <translation>前後のつながり</translation>
    </message>
    <message>
        <source>Plays the shot inside the fight, with the gameplay camera and the blends on either side  (%1)</source>
        <translation>前後のゲームプレイカメラとブレンドを含めて、バトル内でショットを再生します  (%1)</translation>
    </message>
    <message>
        <source>Backwards, Or Faster</source>
        <translation>逆再生、加速</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Forwards, Or Faster</source>
        <translation>順再生、加速</translation>
    </message>
    <message>
        <source>Start The Loop Here</source>
        <translation>ここからループ</translation>
    </message>
    <message>
        <source>End The Loop Here</source>
        <translation>ここまでループ</translation>
    </message>
    <message>
        <source>Loop The Whole</source>
        <translation>全体をループ</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
</context>
<context>
    <name>twoshot::TurnPicture</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Turn diagram</source>
        <translation>旋回の図</translation>
    </message>
    <message>
        <source>A turn to someone 90° to the side and well away, with the times to a quarter, a half and three quarters of it. It has arrived when 1° is left. The dots are a glide to a new target at even times.</source>
        <translation>90° 横の離れた相手への旋回と、その 4 分の 1、半分、4 分の 3 までの時間です。残り 1° で到着とします。点は新しいターゲットへの移動を等間隔の時間で示します。</translation>
    </message>
    <message>
        <source>The camera does not turn</source>
        <translation>カメラは旋回しません</translation>
    </message>
    <message>
        <source>Half way in %1</source>
        <translation>半分まで %1</translation>
    </message>
    <message>
        <source>There in %1</source>
        <translation>到着まで %1</translation>
    </message>
    <message>
        <source>No glide to a new target</source>
        <translation>切替時の補間なし</translation>
    </message>
    <message>
        <source>Glides over %1</source>
        <translation>切替に %1</translation>
    </message>
</context>
<context>
    <name>twoshot::VideoDialog</name>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Burn In Name, Frame And Lens</source>
        <translation>名前、フレーム、レンズを焼き込む</translation>
    </message>
    <message>
        <source>Only The Loop Range</source>
        <translation>ループ範囲のみ</translation>
    </message>
    <message>
        <source>Export Video</source>
        <translation>動画をエクスポート</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>MP4</source>
        <translation>MP4</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>連番 PNG</translation>
    </message>
    <message>
        <source>Replace the files that are there?</source>
        <translation>既存のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>フレームを描画中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>フレーム %1 / %2</translation>
    </message>
    <message>
        <source>The video could not be written.</source>
        <translation>動画を書き出せませんでした。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Depth Of Field</source>
        <translation>被写界深度</translation>
    </message>
    <message>
        <source>The HUD Image</source>
        <translation>HUD 画像</translation>
    </message>
    <message>
        <source>The one that was chosen in the View menu</source>
        <translation>表示メニューで選んだ画像です</translation>
    </message>
</context>
<context>
    <name>twoshot::Viewport</name>
    <message>
        <source>OpenGL 3.3 is not available, so the stage is drawn flat. Everything else works as usual.</source>
        <translation>OpenGL 3.3 が使えないため、ステージを簡易描画します。ほかの機能は通常どおり使えます。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>三分割線</translation>
    </message>
    <message>
        <source>Safe Frames</source>
        <translation>セーフフレーム</translation>
    </message>
    <message>
        <source>Frame The Action</source>
        <translation>アクション全体を表示</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>操縦</translation>
    </message>
    <message>
        <source>Key The View</source>
        <translation>キーを設定</translation>
    </message>
    <message>
        <source>Return To The Playhead</source>
        <translation>再生位置に戻る</translation>
    </message>
    <message>
        <source>Picture shape</source>
        <translation>アスペクト比</translation>
    </message>
    <message>
        <source>Full Readout</source>
        <translation>情報をすべて表示</translation>
    </message>
    <message>
        <source>A Shot&apos;s Plane Of Focus</source>
        <translation>ショットのピント面</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>自動キー</translation>
    </message>
    <message>
        <source>HUD Image…</source>
        <translation>HUD 画像…</translation>
    </message>
    <message>
        <source>Add An Actor</source>
        <translation>アクターを追加</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Add A Wall</source>
        <translation>壁を追加</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Add A Volume</source>
        <translation>ボリュームを追加</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>Play It Yourself</source>
        <translation>自分でプレイ</translation>
    </message>
    <message>
        <source>Flip Between A And B</source>
        <translation>A と B を切り替え</translation>
    </message>
    <message>
        <source>Split Into A And B</source>
        <translation>A と B に分割</translation>
    </message>
    <message>
        <source>Choose An Image To Lay Over The Picture</source>
        <translation>画面に重ねる画像を選択</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.bmp *.svg)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>複数</translation>
    </message>
    <message>
        <source>Wall Candidates On The Stage</source>
        <translation>ステージに壁回避の候補を表示</translation>
    </message>
    <message>
        <source>Depth Of Field</source>
        <translation>被写界深度</translation>
    </message>
    <message>
        <source>Hold The View For The Whole Block</source>
        <translation>ブロック全体でビューを固定</translation>
    </message>
</context>
<context>
    <name>twoshot::ViewportCanvas</name>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Right button with WASD and QE flies  ·  Alt-drag orbits  ·  Middle button pans  ·  F frames</source>
        <translation>右ボタン + WASD・QE で飛行  ·  Alt+ドラッグで周回  ·  中ボタンでパン  ·  F で全体表示</translation>
    </message>
    <message>
        <source>%1  ·  Enter keys this view</source>
        <translation>%1  ·  Enter でこの視点にキーを設定</translation>
    </message>
    <message>
        <source>This is the game&apos;s camera. Fly in the Stage view, or open a shot to pilot its camera.</source>
        <translation>これはゲームのカメラです。ステージビューで移動するか、ショットを開いてそのカメラを操縦してください。</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>自動キー</translation>
    </message>
    <message>
        <source>Double-click the rail to add a point  ·  Delete removes the selected one</source>
        <translation>レールのダブルクリックでポイントを追加  ·  Delete で選択中のものを削除</translation>
    </message>
    <message>
        <source>Click to select  ·  Double-click the floor to send the selected actor there at the playhead  ·  Delete removes</source>
        <translation>クリックで選択  ·  床のダブルクリックで、再生位置に選択アクターを移動  ·  Delete で削除</translation>
    </message>
</context>
</TS>
