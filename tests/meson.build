check_dep = dependency('check')

support = static_library(
  'support',
  'describe.c',
  'harness.c',
  'picture.c',
  'position.c',
  'random_play.c',
  include_directories: sto_include,
  dependencies: check_dep,
)
support_dep = declare_dependency(link_with: support, dependencies: check_dep)

topics = [
  'cards',
  'cases',
  'game',
  'invariants',
  'referee',
  'scoring',
  'turns',
]

foreach topic : topics
  program = executable('test_' + topic, 'test_@0@.c'.format(topic), dependencies: [support_dep, sto_dep])
  test(topic, program, args: topic, workdir: meson.current_source_dir(), suite: 'library', timeout: 0)
endforeach
