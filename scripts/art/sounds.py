"""The built-in classes' sounds: a few plucked notes each."""

import wave
from pathlib import Path

import numpy as np

RATE = 22050
# Notes in semitones from A at 440 Hz, the seconds between them, and how long each rings.
TUNES = {
    "item": ([14, 19], 0.07, 0.25),
    "unlock": ([-2, 5, 10], 0.06, 0.25),
    "locked": ([-19, -20], 0.11, 0.14),
    "alarm": ([6, 12, 6, 12], 0.06, 0.1),
    "caught": ([-2, -5, -8, -14], 0.13, 0.35),
    "win": ([3, 7, 10, 15, 10, 15], 0.11, 0.5),
    "bell": ([3, -2, 3, -2], 0.5, 1.6),  # the adventure's
}


def save_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, tune in TUNES.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((play(*tune) * 32767).astype("<i2").tobytes())


def play(notes: list[int], gap: float, ring: float) -> np.ndarray:
    time, step = np.arange(round(ring * RATE)) / RATE, round(gap * RATE)
    envelope = np.minimum(time / 0.004, 1) * (1 - time / ring) ** 3  # a ramp, or it would click
    samples = np.zeros(step * (len(notes) - 1) + len(time))
    for index, note in enumerate(notes):
        phase = 2 * np.pi * 440 * 2 ** (note / 12) * time
        tone = np.sin(phase) + 0.3 * np.sin(2 * phase) + 0.15 * np.sin(3 * phase)
        samples[index * step : index * step + len(time)] += tone * envelope
    return 0.3 * samples / np.abs(samples).max()
