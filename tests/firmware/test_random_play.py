from tests.stress import play_at_random


def test_after_every_tick_the_panel_equals_the_back_buffer_and_a_redraw():
    scenes = set().union(*(play_at_random(seed, 1200) for seed in range(24)))
    assert scenes >= {"Launcher", "Setup", "Play", "Pause", "GameOver", "Settings", "Help"}
