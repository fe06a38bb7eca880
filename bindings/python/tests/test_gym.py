import pytest
from sto import Level, Observation, Rules

gymnasium = pytest.importorskip("gymnasium")
np = pytest.importorskip("numpy")

ID = "sto.gym:Sto-v0"


@pytest.mark.parametrize(
    "arguments", [{}, {"rules": "sto32", "players": 3, "opponents": Level.MEDIUM}]
)
def test_gymnasiums_own_checker(arguments):
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make(ID, **arguments).unwrapped)


def test_the_reward_is_the_result():
    env = gymnasium.make(ID, rules=Rules("sto32").replace(rounds=1), players=3)
    env.action_space.seed(1)
    rewards = set()
    for seed in range(20):
        _, info = env.reset(seed=seed)
        reward, terminated = 0, False
        while not terminated:
            assert reward == 0
            assert info["action_mask"].tobytes() == env.unwrapped.game.action_mask()
            assert (env.unwrapped.action_masks() == info["action_mask"]).all()
            seen, reward, terminated, _, info = env.step(
                env.action_space.sample(info["action_mask"])
            )
            assert seen in env.observation_space
        assert reward == (-1 if env.unwrapped.game.is_loser(0) else 1)
        rewards.add(reward)
    assert rewards == {-1, 1}


def test_an_illegal_action_resigns_and_nonsense_is_refused():
    env = gymnasium.make(ID).unwrapped
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    _, info = env.reset(seed=1)
    for nonsense in (-1, 252, 1.5, [1, 2]):
        with pytest.raises(gymnasium.error.InvalidAction):
            env.step(nonsense)
    assert env.step(info["action_mask"].argmin())[1:4] == (-1, True, False)


def test_a_long_game_is_truncated():
    env = gymnasium.make(ID, max_moves=4, render_mode=None)
    _, info = env.reset(seed=1)
    assert env.step(info["action_mask"].argmax())[1:4] == (0, False, True)


def test_the_vector_environment_restarts_as_gymnasium_expects():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(ID, 8))
    assert type(envs.unwrapped).__name__ == "StoVectorEnv"
    first, info = envs.reset(seed=1)
    ended, returns = np.zeros(8, bool), []
    for _ in range(100):
        seen, rewards, terminated, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        assert seen in envs.observation_space
        assert (seen[ended, Observation.TURN] == 0).all()
        assert ((rewards != 0) == terminated).all()
        assert not (truncated | terminated & ended).any()
        ended = terminated
        returns += list(info["episode"]["r"][ended]) if ended.any() else []
    assert len(returns) > 8
    assert set(returns) <= {-1, 1}
    assert (envs.reset(seed=1)[0] == first).all()
    assert (envs.reset()[0] != first).any()
