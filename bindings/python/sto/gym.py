"""Gymnasium environments in which an agent at seat 0 plays against bots.

Importing this module registers "Sto-v0" for gymnasium.make() and gymnasium.make_vec().
"""

from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import RESIGN, Batch, BatchStep, Ending, Game, Level, Observation, Rules

__all__ = ["StoEnv", "StoVectorEnv"]

_Observations = NDArray[np.int16]
_Info = dict[str, Any]


def _refuse_rendering(render_mode: str | None) -> None:
    if render_mode is not None:
        raise gymnasium.error.UnsupportedMode("these environments do not render")


class _Tables:
    """What the two environments share: a batch that is made anew at each reset."""

    def __init__(
        self, count: int, rules: Rules | str, players: int, opponents: Level, max_moves: int
    ) -> None:
        bots = dict.fromkeys(range(1, Game(rules, players).players), opponents)
        self._make = partial(Batch, rules, players, count, bots=bots, max_moves=max_moves)
        self._batch = self._make()
        self._last: BatchStep | None = None
        game = self._batch.game(0)
        self.action_space: Discrete[np.int64] = Discrete(len(game.rules.actions))
        low = np.zeros(len(game.observe(0)), np.int16)
        high = np.full_like(low, np.iinfo(np.int16).max)
        high[: Observation.TOTAL] = high[Observation.DIRECTION] = 1
        low[Observation.DIRECTION] = low[Observation.TURN] = -1
        low[Observation.TOTAL] = game.rules.floor
        self.observation_space = Box(low, high, dtype=np.int16)

    @property
    def last(self) -> BatchStep:
        if self._last is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._last

    def reset(self, random: np.random.Generator) -> BatchStep:
        self._batch = self._make(seed=int(random.integers(2**63)))
        self._last = self._batch.reset()
        return self._last

    def step(self, actions: NDArray[Any]) -> BatchStep:
        masks = self.last.masks
        if actions.shape != (len(masks),) or actions.dtype.kind not in "iu":
            raise gymnasium.error.InvalidAction("expected one integer for each game")
        if actions.min() < 0 or actions.max() >= masks.shape[1]:
            raise gymnasium.error.InvalidAction(f"an action is from 0 to {masks.shape[1] - 1}")
        legal = masks[np.arange(len(masks)), actions]
        self._last = self._batch.step(np.where(legal, actions.astype(np.int32), RESIGN))
        return self._last

    def masks(self) -> NDArray[np.int8]:
        """A copy, in the type that Discrete.sample() takes."""
        return self.last.masks.astype(np.int8)

    def game(self, index: int) -> Game:
        return self._batch.game(index)


class StoEnv(gymnasium.Env[_Observations, np.int64]):
    """One game. The reward is 1 or -1 when it ends, and an illegal action resigns.

    info["action_mask"] marks the legal actions.
    """

    def __init__(
        self,
        rules: Rules | str = "sto52",
        players: int = 4,
        opponents: Level = Level.EASY,
        max_moves: int = 0,
        render_mode: None = None,
    ) -> None:
        _refuse_rendering(render_mode)
        self._tables = _Tables(1, rules, players, opponents, max_moves)
        self.action_space = self._tables.action_space
        self.observation_space = self._tables.observation_space

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Observations, _Info]:
        """Starts a new game."""
        super().reset(seed=seed)
        return self._tables.reset(self.np_random).observations[0], self._info()

    def step(self, action: np.int64 | int) -> tuple[_Observations, float, bool, bool, _Info]:
        """Takes an action, and lets the bots answer."""
        step = self._tables.step(np.asarray([action]))
        ending = Ending(step.endings[0])
        return (
            step.observations[0],
            float(step.rewards[0, 0]),
            ending is Ending.TERMINATED,
            ending is Ending.TRUNCATED,
            self._info(),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that libraries for masked policies look for."""
        return self._tables.masks()[0].astype(np.bool_)  # type: ignore[no-any-return]

    @property
    def game(self) -> Game:
        """A copy of the game, in full."""
        return self._tables.game(0)

    def _info(self) -> _Info:
        return {"action_mask": self._tables.masks()[0]}


class StoVectorEnv(VectorEnv[_Observations, NDArray[np.int64], NDArray[Any]]):
    """Many games of StoEnv in one call. A game that has ended restarts at the next step."""

    def __init__(
        self,
        num_envs: int,
        rules: Rules | str = "sto52",
        players: int = 4,
        opponents: Level = Level.EASY,
        max_moves: int = 0,
        render_mode: None = None,
    ) -> None:
        _refuse_rendering(render_mode)
        self._tables = _Tables(num_envs, rules, players, opponents, max_moves)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.single_action_space = self._tables.action_space
        self.single_observation_space = self._tables.observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Observations, _Info]:
        """Starts every game anew."""
        if options and "reset_mask" in options:
            raise ValueError("the games can be reset only all together")
        super().reset(seed=seed)
        return self._tables.reset(self.np_random).observations, self._info()

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[_Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], _Info]:
        """Takes an action in each game, and lets the bots answer."""
        step = self._tables.step(np.asarray(actions))
        return (
            step.observations,
            step.rewards[:, 0].astype(np.float64),
            step.endings == Ending.TERMINATED,
            step.endings == Ending.TRUNCATED,
            self._info(),
        )

    def _info(self) -> _Info:
        return {"action_mask": self._tables.masks(), "_action_mask": np.ones(self.num_envs, bool)}


gymnasium.register("Sto-v0", "sto.gym:StoEnv", vector_entry_point="sto.gym:StoVectorEnv")
