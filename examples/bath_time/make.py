"""Makes the example pack: the files of pack/, and the meshes, images and sounds that they name.

    python3 examples/bath_time/make.py bath-time
    fracas pack bath-time -o bath-time.zip

Meshes are modelled as glTF and OBJ expect them, with y up and the front toward z.
"""

import json
import math
import shutil
import struct
import sys
import wave
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

Vector = tuple[float, float, float]
Colour = tuple[float, ...]

RATE = 22050
YELLOW, ORANGE, PINK = (255, 214, 40), (255, 125, 25), (255, 60, 150)
WHITE, BLACK = (255, 255, 255), (30, 22, 30)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    share = min(max(share, 0), 1)
    return tuple(x + (y - x) * share for x, y in zip(a, b, strict=True))


def png(width: int, height: int, paint: Callable[[float, float], Colour]) -> bytes:
    """An image whose colour is a function of the place, from (0, 0) at the top left to (1, 1)."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = bytearray()
    for y in range(height):
        rows.append(0)
        for x in range(width):
            rows.extend(round(c) for c in paint((x + 0.5) / width, (y + 0.5) / height))
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    chunks = (header, b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def direction(u: float, v: float) -> Vector:
    """Where a place on an image lies on a ball that it wraps, with its middle at the front."""
    turn, drop = 2 * math.pi * (u - 0.5), math.pi * v
    return (math.sin(drop) * math.sin(turn), math.cos(drop), math.sin(drop) * math.cos(turn))


def face(u: float, v: float) -> Colour:
    here = direction(0.5 + abs(u - 0.5), v)
    colour = mix(YELLOW, (255, 140, 110), 2 - math.dist(here, direction(0.66, 0.57)) / 0.12)
    for across, down, radius, ink in (
        (0.590, 0.420, 0.26, WHITE),
        (0.582, 0.428, 0.18, BLACK),
        (0.592, 0.405, 0.06, WHITE),
    ):
        colour = mix(colour, ink, 0.5 + (radius - math.dist(here, direction(across, down))) / 0.025)
    return colour


def swirl(u: float, v: float) -> Colour:
    x, y = u - 0.5, v - 0.5
    return mix(WHITE, PINK, 0.5 + 4 * math.sin(2 * math.atan2(y, x) + 30 * math.hypot(x, y)))


@dataclass
class Part:
    """The triangles of one material. A material whose name starts with `team` takes its colour."""

    name: str
    colour: Colour
    image: bytes = b""
    points: list[Vector] = field(default_factory=list)
    spots: list[tuple[float, float]] = field(default_factory=list)
    corners: list[int] = field(default_factory=list)

    def sheet(self, place: Callable[[float, float], Vector], columns: int, rows: int) -> "Part":
        for row in range(rows + 1):
            for column in range(columns + 1):
                here, above = len(self.points), len(self.points) - columns - 1
                self.points.append(place(column / columns, row / rows))
                self.spots.append((column / columns, row / rows))
                if row and column:
                    self.corners += [above - 1, here - 1, here, above - 1, here, above]
        return self

    def ball(self, centre: Vector, radii: Vector, curl: float = 0, sides: int = 16) -> "Part":
        """An ellipsoid, whose back rises by `curl`."""

        def place(u: float, v: float) -> Vector:
            x, y, z = direction(u, v)
            y += curl * min(z, 0) ** 4
            return (centre[0] + radii[0] * x, centre[1] + radii[1] * y, centre[2] + radii[2] * z)

        return self.sheet(place, sides, sides * 3 // 4)

    def hoop(self, centre: Vector, radius: float, tube: float, start: int, eighths: int) -> "Part":
        """Some eighths of a level ring."""

        def place(u: float, v: float) -> Vector:
            turn, roll = math.pi / 4 * (start + eighths * u), 2 * math.pi * v
            out = radius + tube * math.sin(roll)
            x, y, z = out * math.sin(turn), tube * math.cos(roll), out * math.cos(turn)
            return (centre[0] + x, centre[1] + y, centre[2] + z)

        return self.sheet(place, 3 * eighths, 10)


def glb(parts: list[Part]) -> bytes:
    """A binary glTF that holds its images. It has no normals, so the game works them out."""
    blob = bytearray()
    kinds = ("bufferViews", "accessors", "materials", "images", "textures")
    lists: dict[str, list[object]] = {kind: [] for kind in kinds}

    def add(kind: str, **item: object) -> int:
        lists[kind].append(item)
        return len(lists[kind]) - 1

    def view(data: bytes) -> int:
        start = len(blob)
        blob.extend(data + bytes(-len(data) % 4))
        return add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data))

    def accessor(code: str, numbers: list[float], width: int, **bounds: object) -> int:
        return add(
            "accessors",
            bufferView=view(struct.pack(f"<{len(numbers)}{code}", *numbers)),
            componentType={"f": 5126, "H": 5123}[code],
            count=len(numbers) // width,
            type=f"VEC{width}" if width > 1 else "SCALAR",
            **bounds,
        )

    def primitive(part: Part) -> object:
        light = [(c / 255) ** 2.2 for c in part.colour]
        surface: dict[str, object] = {"baseColorFactor": [*light, 1], "metallicFactor": 0}
        if part.image:
            source = add("images", bufferView=view(part.image), mimeType="image/png")
            surface["baseColorTexture"] = {"index": add("textures", source=source)}
        low, high = ([end(p[i] for p in part.points) for i in range(3)] for end in (min, max))
        return {
            "attributes": {
                "POSITION": accessor(
                    "f", [x for p in part.points for x in p], 3, min=low, max=high
                ),
                "TEXCOORD_0": accessor("f", [x for spot in part.spots for x in spot], 2),
            },
            "indices": accessor("H", list(part.corners), 1),
            "material": add("materials", name=part.name, pbrMetallicRoughness=surface),
        }

    meshes = [{"primitives": [primitive(part) for part in parts]}]
    tree = {"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": meshes}
    rest = {"asset": {"version": "2.0"}, "buffers": [{"byteLength": len(blob)}]}
    text = json.dumps(tree | rest | {kind: items for kind, items in lists.items() if items})
    text += " " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text.encode()
    body += struct.pack("<I4s", len(blob), b"BIN\0") + blob
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def obj(parts: list[Part], materials: str) -> bytes:
    lines, first = [f"mtllib {materials}"], 1
    for part in parts:
        lines += [f"v {x:.4f} {y:.4f} {z:.4f}" for x, y, z in part.points]
        lines.append(f"usemtl {part.name}")
        for i in range(0, len(part.corners), 3):
            lines.append("f " + " ".join(str(first + c) for c in part.corners[i : i + 3]))
        first += len(part.points)
    return "\n".join([*lines, ""]).encode()


def mtl(parts: list[Part]) -> bytes:
    colours = (" ".join(f"{c / 255:.3f}" for c in part.colour) for part in parts)
    entries = (f"newmtl {part.name}\nKd {kd}\n" for part, kd in zip(parts, colours, strict=True))
    return "".join(entries).encode()


def head(picture: bytes, sides: int) -> list[Part]:
    bill = Part("bill", ORANGE).ball((0, -0.2, 0.98), (0.52, 0.17, 0.5), sides=12)
    return [
        Part("face", WHITE, picture).ball((0, 0, 0), (1, 1, 1), sides=sides),
        bill.ball((0, -0.39, 0.86), (0.42, 0.13, 0.42), sides=12),
    ]


def sailor(picture: bytes) -> list[Part]:
    cap = Part("cap", WHITE).ball((0, 1.04, -0.1), (0.8, 0.22, 0.8))
    trim = Part("team trim", WHITE).hoop((0, 0.84, -0.08), 0.56, 0.12, 0, 8)
    return [*head(picture, 20), cap, trim.ball((0, 1.34, -0.1), (0.2, 0.2, 0.2), sides=8)]


def duck(picture: bytes, sides: int) -> list[Part]:
    body = Part("body", YELLOW).ball((0, -1.55, -0.6), (1.4, 1.05, 1.95), 0.9, sides)
    for side in (-1, 1):
        body.ball((1.22 * side, -1.4, -0.65), (0.32, 0.55, 1.0), 0.8, sides // 2 + 2)
    return [*head(picture, sides), body]


def swim_ring() -> list[Part]:
    stripes = [Part("team", WHITE), Part("white", WHITE)]
    for eighth in range(8):
        stripes[eighth % 2].hoop((0, 0, 0), 1, 0.4, eighth, 1)
    return stripes


def write_call(path: Path, seconds: float, pitches: list[float], formant: float) -> None:
    """A reedy call that glides through `pitches`, and is loudest near `formant`, in hertz."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for i in range(count):
        progress = i / count
        step, share = divmod(progress * (len(pitches) - 1), 1)
        pitch = pitches[int(step)] * (1 - share) + pitches[int(step) + 1] * share
        phase += 2 * math.pi * pitch / RATE
        overtones = range(1, min(9, int(RATE / 2 / pitch)))
        tone = sum(
            math.sin(n * phase) / (1 + ((n * pitch - formant) / 450) ** 2) for n in overtones
        )
        samples.append(tone * min(progress * 20, 1, (1 - progress) * 3))
    gain = 29000 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, count, "NONE", ""))
        file.writeframes(struct.pack(f"<{count}h", *(round(s * gain) for s in samples)))


def make(folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "pack", folder, dirs_exist_ok=True)
    for name in ("meshes", "images", "sounds"):
        (folder / name).mkdir(exist_ok=True)
    picture, ring = png(256, 128, face), swim_ring()
    files = {
        "meshes/sailor.glb": glb(sailor(picture)),
        "meshes/duck.glb": glb(duck(picture, 24)),
        "meshes/ring.obj": obj(ring, "ring.mtl"),
        "meshes/ring.mtl": mtl(ring),
        "images/swirl.png": png(128, 128, swirl),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    write_call(folder / "sounds/quack.wav", 0.2, [270, 330, 300, 220], 1250)
    write_call(folder / "sounds/quock.wav", 0.24, [240, 280, 200], 950)
    write_call(folder / "sounds/wah.wav", 0.7, [380, 400, 300, 330, 220, 150], 1100)
    write_call(folder / "sounds/squeak.wav", 0.22, [2500, 3000, 3000, 3000, 2700], 3000)
    write_call(folder / "sounds/bloop.wav", 0.16, [250, 400, 1100], 300)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: make.py FOLDER")
    make(Path(sys.argv[1]))
