# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: inkling/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train]
  raw: <|content_text|><|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Köln","seats":2}}<|end_message|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: inkling/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train, set_alarm]
  raw: <|content_text|><|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Oslo"}}<|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Oslo"}}<|end_message|><|message_model|>set_alarm<|content_invoke_tool_json|>{"name":"set_alarm","args":{"days":["mon"],"loud":true}}<|end_message|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: inkling/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: special-tokens
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train]
  raw: <|content_text|>No train is needed.<|end_message|>
  expect:
    content: No train is needed.

- id: inkling/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: no-arguments
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [ring_bell]
  raw: <|content_text|><|end_message|><|message_model|>ring_bell<|content_invoke_tool_json|>{"name":"ring_bell","args":{}}<|end_message|>
  expect:
    tool_calls:
    - {name: ring_bell}

- id: inkling/text-before-call
  note: The text before a call arrives whole.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: text-placement
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train]
  raw: <|content_text|>Let me check the trains.<|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Oslo"}}<|end_message|>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: inkling/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [label_box]
  raw: '<|content_text|><|end_message|><|message_model|>label_box<|content_invoke_tool_json|>{"name":"label_box","args":{"code":"007","extra":"{\"a\": 1}","flag":"true","size":"1e3"}}<|end_message|>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: inkling/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [set_limit]
  raw: <|content_text|><|end_message|><|message_model|>set_limit<|content_invoke_tool_json|>{"name":"set_limit","args":{"limit":null,"strict":false}}<|end_message|>
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: inkling/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [move_probe]
  raw: <|content_text|><|end_message|><|message_model|>move_probe<|content_invoke_tool_json|>{"name":"move_probe","args":{"depth":-0.25,"n":-3,"turns":0}}<|end_message|>
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: inkling/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [plan_trip]
  raw: <|content_text|><|end_message|><|message_model|>plan_trip<|content_invoke_tool_json|>{"name":"plan_trip","args":{"plan":{"legs":[{"seats":[[1,2],[3]],"to":"Bern"},{"meal":{"hot":true},"to":"Rome"}]}}}<|end_message|>
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: inkling/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [rail-api_v2-status]
  raw: <|content_text|><|end_message|><|message_model|>rail-api_v2-status<|content_invoke_tool_json|>{"name":"rail-api_v2-status","args":{"line-id":"S1"}}<|end_message|>
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: inkling/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [write_note]
  raw: <|content_text|><|end_message|><|message_model|>write_note<|content_invoke_tool_json|>{"name":"write_note","args":{"text":"    if a < b:\n        c = '&amp; &lt;'\n"}}<|end_message|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: inkling/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [write_note]
  raw: <|content_text|><|end_message|><|message_model|>write_note<|content_invoke_tool_json|>{"name":"write_note","args":{"text":"東京 🚆 \"hi\" C:\\new\\u0041\\"}}<|end_message|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: inkling/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [log_serial]
  raw: <|content_text|><|end_message|><|message_model|>log_serial<|content_invoke_tool_json|>{"name":"log_serial","args":{"long":123456789012345678901,"short":9007199254740993}}<|end_message|>
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: inkling/100-kb-argument
  note: A long value arrives whole.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [write_note]
  raw: <|content_text|><|end_message|><|message_model|>write_note<|content_invoke_tool_json|>{"name":"write_note","args":{"text":"LONG_TEXT end"}}<|end_message|>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: inkling/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: <|content_text|><|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Oslo"}}<|end_message|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: inkling/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: <|content_text|><|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Oslo"}}<|end_message|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: inkling/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: inkling
  reasoning_parser: inkling
  raw: <|content_thinking|>Two and two make four.<|end_message|><|message_model|><|content_text|>It is 4.<|end_message|>
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: inkling/reasoning-after-tool-result
  note: Reasoning is still split off when the last message is a tool's result.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: inkling
  reasoning_parser: inkling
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
  raw: <|content_thinking|>The tool gave a time.<|end_message|><|message_model|><|content_text|>It leaves at 09:15.<|end_message|>
  expect:
    content: It leaves at 09:15.
    reasoning_content: The tool gave a time.

- id: inkling/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train]
  raw: <|content_thinking|>I need the timetable.<|end_message|><|message_model|><|content_text|><|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Oslo"}}<|end_message|>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: inkling/reasoning-text-and-calls
  note: Reasoning, text and two calls in one turn.
  source: vendor template inkling.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: inkling
  reasoning_parser: inkling
  tools: [find_train, set_alarm]
  raw: <|content_thinking|>Two steps.<|end_message|><|message_model|><|content_text|>I will do both.<|end_message|><|message_model|>find_train<|content_invoke_tool_json|>{"name":"find_train","args":{"city":"Oslo"}}<|end_message|><|message_model|>set_alarm<|content_invoke_tool_json|>{"name":"set_alarm","args":{"days":["mon"],"loud":true}}<|end_message|>
  expect:
    content: I will do both.
    reasoning_content: Two steps.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}
