examples = [
  executable('sto32', 'sto32.c', dependencies: sto_dep),
  executable('sto52', 'sto52.c', dependencies: sto_dep),
]
if add_languages('cpp', native: false, required: false)
  examples += executable('frame_loop', 'frame_loop.cpp', dependencies: sto_dep)
endif

# The other programs use POSIX for the terminal, threads and safe saves.
if host_machine.system() == 'windows'
  subdir_done()
endif

common = static_library(
  'common',
  'common/advice.c',
  'common/display.c',
  'common/faults.c',
  'common/faults_uk.c',
  'common/files.c',
  'common/input.c',
  'common/layout.c',
  'common/mistakes.c',
  'common/narrate.c',
  'common/options.c',
  'common/players.c',
  'common/setup.c',
  dependencies: sto_dep,
)
common_dep = declare_dependency(link_with: common, dependencies: sto_dep)

examples += executable('host', 'host.c', dependencies: common_dep)
examples += executable('replay', 'replay.c', dependencies: common_dep)
examples += executable(
  'play',
  'play/dialogue.c',
  'play/hand.c',
  'play/help.c',
  'play/hint.c',
  'play/lay_card.c',
  'play/main.c',
  'play/replace_file.c',
  'play/rules_card.c',
  'play/saved_seats.c',
  'play/saves.c',
  'play/session.c',
  'play/terminal.c',
  'play/typed_path.c',
  dependencies: common_dep,
)
examples += executable(
  'simulate',
  'simulate/main.c',
  'simulate/report.c',
  'simulate/simulation.c',
  dependencies: [common_dep, dependency('threads'), cc.find_library('m', required: false)],
)

if get_option('tests') and not meson.is_cross_build()
  examples += executable('solve', files('../tests/examples/solve.c'), dependencies: sto_dep)
  foreach name : [
    'faults',
    'host',
    'play_games',
    'play_keeps_work',
    'play_narrow',
    'play_people',
    'play_positions',
    'play_saves',
    'play_terminal',
    'replay',
    'shortest',
    'simulate',
  ]
    test(
      name,
      find_program('sh'),
      args: [files('../tests/examples/@0@.sh'.format(name)), meson.current_build_dir()],
      depends: examples,
      suite: 'examples',
      timeout: 300,
    )
  endforeach
endif
