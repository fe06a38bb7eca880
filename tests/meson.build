check_dep = dependency('check')

support = static_library(
  'support',
  'describe.c',
  'harness.c',
  'picture.c',
  'position.c',
  'random_play.c',
  'reading.c',
  include_directories: sto_include,
  dependencies: check_dep,
)
support_dep = declare_dependency(link_with: support, dependencies: check_dep)

topics = [
  'cards',
  'cases',
  'events',
  'game',
  'invariants',
  'json',
  'record_text',
  'records',
  'referee',
  'rules',
  'rules_faults',
  'scoring',
  'spellings',
  'turns',
  'views',
]

foreach topic : topics
  program = executable('test_' + topic, 'test_@0@.c'.format(topic), dependencies: [support_dep, sto_dep])
  test(topic, program, args: topic, workdir: meson.current_source_dir(), suite: 'library', timeout: 0)
endforeach
