// Finding notes in recorded sound.

export const SAMPLE_RATE = 48_000;
const WINDOW = 1024;
const HIGHEST_HZ = 12_000;

/**
 * The power of one frequency in a stretch of samples, as a share of the stretch's whole power.
 * @type {(samples: number[], hertz: number) => number}
 */
function share(samples, hertz) {
  let [real, imaginary, power, weights] = [0, 0, 0, 0];
  samples.forEach((sample, index) => {
    const weight = 1 - Math.cos((2 * Math.PI * index) / samples.length);
    const phase = (2 * Math.PI * hertz * index) / SAMPLE_RATE;
    real += weight * sample * Math.cos(phase);
    imaginary += weight * sample * Math.sin(phase);
    power += weight * sample * sample;
    weights += weight;
  });
  return (2 * (real ** 2 + imaginary ** 2)) / (power * weights);
}

/**
 * Whether some stretch of the sound is this note. The buzzer has almost no fundamental, so the
 * power must lie in the note's harmonics, and not in the even ones alone as an octave up would.
 * @type {(samples: number[], hertz: number) => boolean}
 */
export function hasNote(samples, hertz) {
  for (let start = 0; start + WINDOW <= samples.length; start += WINDOW / 2) {
    const stretch = samples.slice(start, start + WINDOW);
    if (isSilent(stretch)) continue;
    const shares = [0, 0];
    for (let harmonic = 1; harmonic * hertz < HIGHEST_HZ; harmonic++) {
      shares[harmonic % 2] += share(stretch, harmonic * hertz);
    }
    if (shares[0] + shares[1] > 0.9 && Math.min(...shares) > 0.02) return true;
  }
  return false;
}

/** @type {(samples: number[]) => boolean} */
export const isSilent = (samples) => samples.every((sample) => Math.abs(sample) < 0.001);
