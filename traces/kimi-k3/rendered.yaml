# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: kimi-k3/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: finish
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Köln<|close|>argument<|sep|><|open|>argument key="seats" type="number"<|sep|>2<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: kimi-k3/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: finish
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train, set_alarm]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|open|>call tool="find_train" index="2"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|open|>call tool="set_alarm" index="3"<|sep|><|open|>argument key="loud" type="boolean"<|sep|>true<|close|>argument<|sep|><|open|>argument key="days" type="array"<|sep|>["mon"]<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: kimi-k3/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: special-tokens
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train]
  raw: No train is needed.<|close|>response<|sep|><|close|>message<|sep|>
  expect:
    content: No train is needed.

- id: kimi-k3/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: no-arguments
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [ring_bell]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="ring_bell" index="1"<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: ring_bell}

- id: kimi-k3/text-before-call
  note: The text before a call arrives whole.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: text-placement
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train]
  raw: Let me check the trains.<|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k3/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: types
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [label_box]
  raw: '<|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="label_box" index="1"<|sep|><|open|>argument key="code" type="string"<|sep|>007<|close|>argument<|sep|><|open|>argument key="flag" type="string"<|sep|>true<|close|>argument<|sep|><|open|>argument key="size" type="string"<|sep|>1e3<|close|>argument<|sep|><|open|>argument key="extra" type="string"<|sep|>{"a": 1}<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: kimi-k3/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: types
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [set_limit]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="set_limit" index="1"<|sep|><|open|>argument key="limit" type="null"<|sep|>null<|close|>argument<|sep|><|open|>argument key="strict" type="boolean"<|sep|>false<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: kimi-k3/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [move_probe]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="move_probe" index="1"<|sep|><|open|>argument key="n" type="number"<|sep|>-3<|close|>argument<|sep|><|open|>argument key="depth" type="number"<|sep|>-0.25<|close|>argument<|sep|><|open|>argument key="turns" type="number"<|sep|>0<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: kimi-k3/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [plan_trip]
  raw: '<|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="plan_trip" index="1"<|sep|><|open|>argument key="plan" type="object"<|sep|>{"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>'
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: kimi-k3/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [rail-api_v2-status]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="rail-api_v2-status" index="1"<|sep|><|open|>argument key="line-id" type="string"<|sep|>S1<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: kimi-k3/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [write_note]
  raw: |-
    <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="write_note" index="1"<|sep|><|open|>argument key="text" type="string"<|sep|>    if a < b:
            c = '&amp; &lt;'
    <|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: kimi-k3/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [write_note]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="write_note" index="1"<|sep|><|open|>argument key="text" type="string"<|sep|>東京 🚆 "hi" C:\new\u0041\<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: kimi-k3/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [log_serial]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="log_serial" index="1"<|sep|><|open|>argument key="short" type="number"<|sep|>9007199254740993<|close|>argument<|sep|><|open|>argument key="long" type="number"<|sep|>123456789012345678901<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: kimi-k3/100-kb-argument
  note: A long value arrives whole.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [write_note]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="write_note" index="1"<|sep|><|open|>argument key="text" type="string"<|sep|>LONG_TEXT end<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: kimi-k3/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: request-modes
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k3/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: request-modes
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k3/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: reasoning
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  starts_in_reasoning: true
  raw: Two and two make four.<|close|>think<|sep|><|open|>response<|sep|>It is 4.<|close|>response<|sep|><|close|>message<|sep|>
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: kimi-k3/reasoning-after-tool-result
  note: Reasoning is still split off when the last message is a tool's result.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: reasoning
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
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
  raw: The tool gave a time.<|close|>think<|sep|><|open|>response<|sep|>It leaves at 09:15.<|close|>response<|sep|><|close|>message<|sep|>
  expect:
    content: It leaves at 09:15.
    reasoning_content: The tool gave a time.

- id: kimi-k3/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train]
  starts_in_reasoning: true
  raw: I need the timetable.<|close|>think<|sep|><|open|>response<|sep|><|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k3/reasoning-text-and-calls
  note: Reasoning, text and two calls in one turn.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [find_train, set_alarm]
  starts_in_reasoning: true
  raw: Two steps.<|close|>think<|sep|><|open|>response<|sep|>I will do both.<|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|open|>call tool="set_alarm" index="2"<|sep|><|open|>argument key="loud" type="boolean"<|sep|>true<|close|>argument<|sep|><|open|>argument key="days" type="array"<|sep|>["mon"]<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    content: I will do both.
    reasoning_content: Two steps.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: kimi-k3/empty-values
  note: An empty string, list and object are three different values.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: types
  tool_parser: kimi_k3
  reasoning_parser: kimi_k3
  tools: [clear_tags]
  raw: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="clear_tags" index="1"<|sep|><|open|>argument key="title" type="string"<|sep|><|close|>argument<|sep|><|open|>argument key="tags" type="array"<|sep|>[]<|close|>argument<|sep|><|open|>argument key="options" type="object"<|sep|>{}<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    tool_calls:
    - {name: clear_tags, arguments: {title: '', tags: [], options: {}}}

- id: kimi-k3/alias-kimi-k3-reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template Kimi-K3.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: kimi-k3
  reasoning_parser: kimi-k3
  tools: [find_train]
  starts_in_reasoning: true
  raw: I need the timetable.<|close|>think<|sep|><|open|>response<|sep|><|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_train" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
