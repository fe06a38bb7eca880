"""Learns to beat three easy bots at sto52, by policy gradient (REINFORCE). It needs NumPy."""

import numpy as np
import sto
from numpy.typing import NDArray

RULES, SEATS, GAMES = sto.Rules("sto52"), 4, 1024
BOTS = dict.fromkeys(range(1, SEATS), sto.Level.EASY)
UPDATES, LEARNING_RATE = 40, 0.5
BANDS = [60, 80, 90, 95, 100]  # the policy sees only which of these the total has reached

Table = NDArray[np.float64]


def play(batch: sto.Batch, policy: Table, random: np.random.Generator) -> tuple[float, Table]:
    """Plays one game at each index. Returns the share won, and the way to win more."""
    step = batch.reset()
    playing = np.arange(GAMES)
    actions = np.zeros(GAMES, np.int32)
    won = np.zeros(GAMES)
    gradients = np.zeros((GAMES, *policy.shape))
    while len(playing):
        bands = np.digitize(step.observations[playing, sto.Observation.TOTAL], BANDS)
        chances = np.exp(policy)[bands] * step.masks[playing]
        chances /= chances.sum(axis=1, keepdims=True)
        chosen = (chances.cumsum(axis=1) > random.random((len(playing), 1))).argmax(axis=1)
        gradients[playing, bands] -= chances
        gradients[playing, bands, chosen] += 1

        actions[:] = sto.RESIGN  # in the games that follow a finished one
        actions[playing] = chosen
        step = batch.step(actions)
        won[playing] = step.rewards[playing, 0] > 0
        playing = playing[step.endings[playing] == sto.Ending.NONE]
    return won.mean(), np.tensordot(won - won.mean(), gradients, axes=1)


def main() -> None:
    random = np.random.default_rng(1)
    batch = sto.Batch(RULES, SEATS, GAMES, bots=BOTS, seed=1)
    policy = np.zeros((len(BANDS) + 1, len(RULES.actions)))
    for update in range(UPDATES + 1):
        share, gradient = play(batch, policy, random)
        policy += LEARNING_RATE * gradient / np.sqrt(1 + np.abs(gradient))
        if update % 5 == 0:
            print(f"after {update} updates: won {share:.0%} of {GAMES} new games")
    print(f"an equal player wins {1 / SEATS:.0%}")


if __name__ == "__main__":
    main()
