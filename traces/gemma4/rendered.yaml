# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: gemma4/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [find_train]
  raw: <|tool_call>call:find_train{city:<|"|>Köln<|"|>,seats:2}<tool_call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: gemma4/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [find_train, set_alarm]
  raw: <|tool_call>call:find_train{city:<|"|>Oslo<|"|>}<tool_call|><|tool_call>call:find_train{city:<|"|>Oslo<|"|>}<tool_call|><|tool_call>call:set_alarm{days:[<|"|>mon<|"|>],loud:true}<tool_call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: gemma4/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: special-tokens
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: gemma4/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: no-arguments
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [ring_bell]
  raw: <|tool_call>call:ring_bell{}<tool_call|>
  expect:
    tool_calls:
    - {name: ring_bell}

- id: gemma4/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [label_box]
  raw: '<|tool_call>call:label_box{code:<|"|>007<|"|>,extra:<|"|>{"a": 1}<|"|>,flag:<|"|>true<|"|>,size:<|"|>1e3<|"|>}<tool_call|>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: gemma4/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [set_limit]
  raw: <|tool_call>call:set_limit{limit:null,strict:false}<tool_call|>
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: gemma4/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [move_probe]
  raw: <|tool_call>call:move_probe{depth:-0.25,n:-3,turns:0}<tool_call|>
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: gemma4/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [plan_trip]
  raw: <|tool_call>call:plan_trip{plan:{legs:[{seats:[[1,2],[3]],to:<|"|>Bern<|"|>},{meal:{hot:true},to:<|"|>Rome<|"|>}]}}<tool_call|>
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: gemma4/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [rail-api_v2-status]
  raw: <|tool_call>call:rail-api_v2-status{line-id:<|"|>S1<|"|>}<tool_call|>
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: gemma4/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [write_note]
  raw: |-
    <|tool_call>call:write_note{text:<|"|>    if a < b:
            c = '&amp; &lt;'
    <|"|>}<tool_call|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: gemma4/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [write_note]
  raw: <|tool_call>call:write_note{text:<|"|>東京 🚆 "hi" C:\new\u0041\<|"|>}<tool_call|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: gemma4/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [log_serial]
  raw: <|tool_call>call:log_serial{long:123456789012345678901,short:9007199254740993}<tool_call|>
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: gemma4/100-kb-argument
  note: A long value arrives whole.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [write_note]
  raw: <|tool_call>call:write_note{text:<|"|>LONG_TEXT end<|"|>}<tool_call|>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: gemma4/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: <|tool_call>call:find_train{city:<|"|>Oslo<|"|>}<tool_call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: gemma4/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: <|tool_call>call:find_train{city:<|"|>Oslo<|"|>}<tool_call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: gemma4/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: gemma4
  reasoning_parser: gemma4
  raw: |-
    <|channel>thought
    Two and two make four.
    <channel|>It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: gemma4/reasoning-after-tool-result
  note: Reasoning is still split off when the last message is a tool's result.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: gemma4
  reasoning_parser: gemma4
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
  raw: |-
    The tool gave a time.
    <channel|>It leaves at 09:15.
  expect:
    content: It leaves at 09:15.
    reasoning_content: The tool gave a time.

- id: gemma4/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [find_train]
  raw: |-
    <|channel>thought
    I need the timetable.
    <channel|><|tool_call>call:find_train{city:<|"|>Oslo<|"|>}<tool_call|>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: gemma4/empty-values
  note: An empty string, list and object are three different values.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [clear_tags]
  raw: <|tool_call>call:clear_tags{options:{},tags:[],title:<|"|><|"|>}<tool_call|>
  expect:
    tool_calls:
    - {name: clear_tags, arguments: {title: '', tags: [], options: {}}}

- id: gemma4/number-with-exponent
  note: A small number is written with an exponent, and stays a number.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools: [move_probe]
  raw: <|tool_call>call:move_probe{drift:1.5e-07,n:1}<tool_call|>
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: 1, drift: 1.5e-07}}

- id: gemma4/alias-gemma-4-reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template gemma4_v10.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: gemma-4
  reasoning_parser: gemma-4
  tools: [find_train]
  raw: |-
    <|channel>thought
    I need the timetable.
    <channel|><|tool_call>call:find_train{city:<|"|>Oslo<|"|>}<tool_call|>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
