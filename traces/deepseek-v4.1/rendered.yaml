# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: deepseek-v4.1/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"find_train\">\n<｜DSML｜ parameter name=\"city\" string=\"true\">Köln</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"seats\" string=\"false\">2</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: deepseek-v4.1/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train, set_alarm]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"find_train\">\n<｜DSML｜ parameter name=\"city\" string=\"true\">Oslo</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n<｜DSML｜ invoke name=\"find_train\">\n<｜DSML｜ parameter name=\"city\" string=\"true\">Oslo</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n<｜DSML｜ invoke name=\"set_alarm\">\n<｜DSML｜ parameter name=\"loud\" string=\"false\">true</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"days\" string=\"false\">[\"mon\"]</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: deepseek-v4.1/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: special-tokens
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: deepseek-v4.1/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: no-arguments
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [ring_bell]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"ring_bell\">\n\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: ring_bell}

- id: deepseek-v4.1/text-before-call
  note: The text before a call arrives whole.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: text-placement
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train]
  raw: |-
    Let me check the trains.

    <｜DSML｜ calls>
    <｜DSML｜ invoke name="find_train">
    <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: deepseek-v4.1/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [label_box]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"label_box\">\n<｜DSML｜ parameter name=\"code\" string=\"true\">007</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"flag\" string=\"true\">true</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"size\" string=\"true\">1e3</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"extra\" string=\"true\">{\"a\": 1}</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: deepseek-v4.1/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [set_limit]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"set_limit\">\n<｜DSML｜ parameter name=\"limit\" string=\"false\">null</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"strict\" string=\"false\">false</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: deepseek-v4.1/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [move_probe]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"move_probe\">\n<｜DSML｜ parameter name=\"n\" string=\"false\">-3</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"depth\" string=\"false\">-0.25</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"turns\" string=\"false\">0</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: deepseek-v4.1/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [plan_trip]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"plan_trip\">\n<｜DSML｜ parameter name=\"plan\" string=\"false\">{\"legs\": [{\"to\": \"Bern\", \"seats\": [[1, 2], [3]]}, {\"to\": \"Rome\", \"meal\": {\"hot\": true}}]}</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: deepseek-v4.1/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [rail-api_v2-status]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"rail-api_v2-status\">\n<｜DSML｜ parameter name=\"line-id\" string=\"true\">S1</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: deepseek-v4.1/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [write_note]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"write_note\">\n<｜DSML｜ parameter name=\"text\" string=\"true\">    if a < b:\n        c = '&amp; &lt;'\n</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: deepseek-v4.1/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [write_note]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"write_note\">\n<｜DSML｜ parameter name=\"text\" string=\"true\">東京 \U0001F686 \"hi\" C:\\new\\u0041\\</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: deepseek-v4.1/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [log_serial]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"log_serial\">\n<｜DSML｜ parameter name=\"short\" string=\"false\">9007199254740993</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"long\" string=\"false\">123456789012345678901</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: deepseek-v4.1/100-kb-argument
  note: A long value arrives whole.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [write_note]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"write_note\">\n<｜DSML｜ parameter name=\"text\" string=\"true\">LONG_TEXT end</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: deepseek-v4.1/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"find_train\">\n<｜DSML｜ parameter name=\"city\" string=\"true\">Oslo</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: deepseek-v4.1/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"find_train\">\n<｜DSML｜ parameter name=\"city\" string=\"true\">Oslo</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: deepseek-v4.1/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  starts_in_reasoning: true
  raw: Two and two make four.</think>It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: deepseek-v4.1/reasoning-after-tool-result
  note: Reasoning is still split off when the last message is a tool's result.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train]
  request:
    messages:
    - {role: user, content: 'When is the train to Oslo?'}
    - role: assistant
      content: ''
      tool_calls:
      - id: past00001
        type: function
        function: {name: find_train, arguments: '{"city": "Oslo"}'}
    - {role: tool, tool_call_id: past00001, content: '09:15'}
  starts_in_reasoning: true
  raw: The tool gave a time.</think>It leaves at 09:15.
  expect:
    content: It leaves at 09:15.
    reasoning_content: The tool gave a time.

- id: deepseek-v4.1/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train]
  starts_in_reasoning: true
  raw: |-
    I need the timetable.</think>

    <｜DSML｜ calls>
    <｜DSML｜ invoke name="find_train">
    <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: deepseek-v4.1/reasoning-text-and-calls
  note: Reasoning, text and two calls in one turn.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [find_train, set_alarm]
  starts_in_reasoning: true
  raw: |-
    Two steps.</think>I will do both.

    <｜DSML｜ calls>
    <｜DSML｜ invoke name="find_train">
    <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    <｜DSML｜ invoke name="set_alarm">
    <｜DSML｜ parameter name="loud" string="false">true</｜DSML｜ parameter>
    <｜DSML｜ parameter name="days" string="false">["mon"]</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
  expect:
    content: I will do both.
    reasoning_content: Two steps.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: deepseek-v4.1/think-tags-in-argument-after-reasoning
  note: Once reasoning has ended, think tags in a value are data.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: markers-as-data
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [write_note]
  starts_in_reasoning: true
  raw: |-
    Note it down.</think>

    <｜DSML｜ calls>
    <｜DSML｜ invoke name="write_note">
    <｜DSML｜ parameter name="text" string="true">use <think> and </think> tags</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
  expect:
    reasoning_content: Note it down.
    tool_calls:
    - {name: write_note, arguments: {text: use <think> and </think> tags}}

- id: deepseek-v4.1/empty-values
  note: An empty string, list and object are three different values.
  source: vendor template deepseekv4_1_flash.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: deepseek_v41
  reasoning_parser: deepseek_v41
  tools: [clear_tags]
  raw: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"clear_tags\">\n<｜DSML｜ parameter name=\"title\" string=\"true\"></｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"tags\" string=\"false\">[]</｜DSML｜ parameter>\n<｜DSML｜ parameter name=\"options\" string=\"false\">{}</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
  expect:
    tool_calls:
    - {name: clear_tags, arguments: {title: '', tags: [], options: {}}}
