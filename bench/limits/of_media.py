"""Packs, meshes, images and sounds."""

import json
import math
import os
import struct
import wave
import zipfile
import zlib
from pathlib import Path

from of_files import MB, mod, write
from trials import Growth, Limit, Sum, Trial


def png(path: Path, side: int) -> None:
    """Black, at one bit a pixel, which is the most pixels for the fewest bytes."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes(side * (1 + (side + 7) // 8)))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(head) + chunk(rows) + chunk(b"IEND"))


def pack(path: Path, files: dict[str, bytes]) -> str:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return f"--data={path.name}"


def entries(folder: Path, count: int) -> list[str]:
    files = {f"statuses/s{i}.yaml": b"{}" for i in range(count)}
    return ["list", "rules", pack(folder / "a.zip", files)]


def unpacked(folder: Path, count: int) -> list[str]:
    files = {"statuses/a.yaml": b"{}", "README": bytes(count - 2)}
    return ["list", "rules", pack(folder / "a.zip", files)]


def packs(folder: Path, count: int) -> list[str]:
    """Each unpacks to 64 MB, and their definitions are read in turn."""
    options = []
    for k in range(count):
        files = {f"statuses/s{i}-{k}.yaml": b"{}" for i in range(100)}
        options.append(pack(folder / f"p{k}.zip", {**files, "README": bytes(64 * MB)}))
    return ["list", "rules", *options]


def wearing(folder: Path, key: str, names: list[str]) -> list[str]:
    shape = {"shape": "box"} if key == "texture" else {}
    pieces = [{**shape, key: name, "size": [1, 1, 1]} for name in names]
    return mod(folder, "decor", [{"look": [piece]} for piece in pieces])


def image(folder: Path, side: int) -> list[str]:
    png(folder / "mod/images/a.png", side)
    return wearing(folder, "texture", ["images/a.png"])


def images(folder: Path, count: int, side: int = 4) -> list[str]:
    """They are named in the wrong letter case, so each is sought among all the others."""
    png(folder / "mod/images/i0.png", side)
    for i in range(1, count):
        os.link(folder / "mod/images/i0.png", folder / f"mod/images/i{i}.png")
    return wearing(folder, "texture", [f"images/I{i}.png" for i in range(count)])


def pixels(folder: Path, count: int) -> list[str]:
    return images(folder, count, 4096)


def heights(folder: Path, side: int) -> list[str]:
    png(folder / "mod/maps/a.png", side)
    return mod(folder, "maps", [{"ground": {"image": "a.png"}}])


def obj(folder: Path, lines: list[str]) -> list[str]:
    write(folder / "mod/meshes/a.obj", "\n".join(lines))
    return wearing(folder, "mesh", ["meshes/a.obj"])


def circle(count: int) -> list[str]:
    turns = (2 * math.pi * i / count for i in range(count))
    return [f"v {math.cos(turn):.7f} {math.sin(turn):.7f} 0" for turn in turns]


def triangles(folder: Path, count: int) -> list[str]:
    side = 230
    points = [f"v {i % side} {i // side} {i * i % 7 / 9}" for i in range(side * side)]
    corners = [i + 1 for i in range(side * (side - 1)) if (i + 1) % side]
    faces = [f"f {i + far} {i + 1} {i + side}" for i in corners for far in (0, side + 1)]
    return obj(folder, points + faces[:count])


def fan(folder: Path, count: int) -> list[str]:
    faces = [f"f 1 {i + 2} {(i + 1) % count + 2}" for i in range(count)]
    return obj(folder, ["v 0 0 1", *circle(count), *faces])


def corners(folder: Path, count: int) -> list[str]:
    face = "f " + " ".join(str(i + 1) for i in range(count))
    return obj(folder, circle(count) + [face] * 100)


def materials(folder: Path, count: int) -> list[str]:
    write(folder / "mod/meshes/a.mtl", "".join(f"newmtl m{i}\n" for i in range(count)))
    return obj(folder, ["mtllib a.mtl", *circle(3), "usemtl m0", "f 1 2 3"])


def gltf(folder: Path, parts: int, spare_values: int = 0) -> list[str]:
    (folder / "mod/meshes").mkdir(parents=True)
    (folder / "mod/meshes/a.bin").write_bytes(struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0))
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}] * parts}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"uri": "a.bin", "byteLength": 36}],
        "extras": [0] * spare_values,
    }
    write(folder / "mod/meshes/a.gltf", json.dumps(document))
    return wearing(folder, "mesh", ["meshes/a.gltf"])


def gltf_values(folder: Path, count: int) -> list[str]:
    return gltf(folder, 1, count)


def sound(folder: Path, samples: int) -> list[str]:
    (folder / "mod/sounds").mkdir(parents=True)
    with wave.open(str(folder / "mod/sounds/a.wav"), "wb") as file:
        file.setparams((8, 1, 192_000, 0, "NONE", ""))
        file.writeframes(bytes(8 * samples))
    return mod(folder, "units", [{"voice": {"hurt": "sounds/a.wav"}}])


TRIALS: list[Trial] = [
    Limit("entries", entries, 10_000, "10000"),
    Limit("unpacked", unpacked, 256 * MB, "256 MB"),
    Limit("image", image, 4096, "4096"),
    Limit("heights", heights, 4096, "4096"),
    Limit("triangles", triangles, 100_000, "100000"),
    Limit("corners", corners, 1000, "1000"),
    Limit("materials", materials, 4096, "4096"),
    Limit("parts", gltf, 20_000, "20000"),
    Limit("gltf_values", gltf_values, 999_900, "1000000", step=100),
    Limit("sound", sound, 1_920_000, "10 s"),
    Sum("pixels", pixels, 119, "2000 million"),
    Growth("packs", packs, 2),
    Growth("images", images, 500),
    Growth("fan", fan, 10_000),
]
