"""Makes assets/sounds out of fading sine waves.

python -m scripts.make_sounds
"""

import math
import struct
import wave

from tutor import resources

RATE = 22_050
# Each tone: when it starts, in seconds; its pitch; how long it rings; how loud it is.
SOUNDS = {
    "lift": [(0, 880, 0.05, 0.10), (0, 1730, 0.03, 0.05)],
    "settle": [(0, 430, 0.08, 0.24), (0, 1190, 0.04, 0.14), (0, 2350, 0.02, 0.06)],
    "right": [(0, 659, 0.35, 0.18), (0.11, 988, 0.55, 0.16)],
    "again": [(0, 392, 0.3, 0.14), (0.13, 349, 0.4, 0.12)],
    "win": [
        (0, 523, 0.5, 0.15),
        (0.13, 659, 0.5, 0.15),
        (0.26, 784, 0.6, 0.15),
        (0.42, 1047, 1, 0.15),
    ],
}


def samples(tones):
    mix = [0.0] * math.ceil(RATE * max(start + length for start, _, length, _ in tones))
    for start, pitch, length, loudness in tones:
        for index in range(int(length * RATE)):
            time = index / RATE
            envelope = min(1, time / 0.003) * math.exp(-6 * time / length)
            mix[int(start * RATE) + index] += (
                loudness * envelope * math.sin(math.tau * pitch * time)
            )
    return [round(level * 32_767) for level in mix]


if __name__ == "__main__":
    for name, tones in SOUNDS.items():
        with wave.open(str(resources.ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            levels = samples(tones)
            file.writeframes(struct.pack(f"<{len(levels)}h", *levels))
