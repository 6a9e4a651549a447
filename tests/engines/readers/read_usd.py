import sys

from pxr import Gf, Usd, UsdGeom

count, *paths = sys.argv[1:]
for index, path in enumerate(paths):
    stage = Usd.Stage.Open(path)
    assert UsdGeom.GetStageUpAxis(stage) == "Z"
    centimetres = UsdGeom.GetStageMetersPerUnit(stage) * 100
    for sample in range(int(count)):
        camera = UsdGeom.Camera(stage.GetDefaultPrim()).GetCamera(sample / 120 * stage.GetTimeCodesPerSecond())
        frustum = camera.frustum
        vectors = frustum.position * centimetres, frustum.ComputeViewDirection(), frustum.ComputeUpVector()
        lens = camera.GetFieldOfView(Gf.Camera.FOVHorizontal)
        print("pose", index, *(part for v in vectors for part in (v[0], -v[1], v[2])), lens)
