# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: kimi-k2/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: finish
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Köln", "seats": 2}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: kimi-k2/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: finish
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train, set_alarm]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_call_begin|>functions.find_train:1<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_call_begin|>functions.set_alarm:2<|tool_call_argument_begin|>{"loud": true, "days": ["mon"]}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: kimi-k2/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: special-tokens
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: kimi-k2/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: no-arguments
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [ring_bell]
  raw: <|tool_calls_section_begin|><|tool_call_begin|>functions.ring_bell:0<|tool_call_argument_begin|>{}<|tool_call_end|><|tool_calls_section_end|>
  expect:
    tool_calls:
    - {name: ring_bell}

- id: kimi-k2/text-before-call
  note: The text before a call arrives whole.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: text-placement
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: 'Let me check the trains.<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k2/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: types
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [label_box]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.label_box:0<|tool_call_argument_begin|>{"code": "007", "flag": "true", "size": "1e3", "extra": "{\"a\": 1}"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: kimi-k2/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: types
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [set_limit]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.set_limit:0<|tool_call_argument_begin|>{"limit": null, "strict": false}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: kimi-k2/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [move_probe]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.move_probe:0<|tool_call_argument_begin|>{"n": -3, "depth": -0.25, "turns": 0}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: kimi-k2/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [plan_trip]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.plan_trip:0<|tool_call_argument_begin|>{"plan": {"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: kimi-k2/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [rail-api_v2-status]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.rail-api_v2-status:0<|tool_call_argument_begin|>{"line-id": "S1"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: kimi-k2/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [write_note]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.write_note:0<|tool_call_argument_begin|>{"text": "    if a < b:\n        c = ''&amp; &lt;''\n"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: kimi-k2/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [write_note]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.write_note:0<|tool_call_argument_begin|>{"text": "東京 🚆 \"hi\" C:\\new\\u0041\\"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: kimi-k2/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [log_serial]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.log_serial:0<|tool_call_argument_begin|>{"short": 9007199254740993, "long": 123456789012345678901}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: kimi-k2/100-kb-argument
  note: A long value arrives whole.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [write_note]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.write_note:0<|tool_call_argument_begin|>{"text": "LONG_TEXT end"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: kimi-k2/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: request-modes
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k2/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: request-modes
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k2/alias-kimi_k25-single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template moonshotai-Kimi-K2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: finish
  tool_parser: kimi_k25
  reasoning_parser: kimi_k2
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Köln", "seats": 2}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}
