# Composed from the format's facts: outputs that no chat template writes.

- id: harmony/last-value-with-end-marker
  note: The last value, a number, comes in the same step as everything that closes the call.
  kind: delivery
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo","seats":12}<|call|>
  chunks:
  - <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"
  - 'Oslo","seats":'
  - 12}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo, seats: 12}}

- id: harmony/handover-in-one-step
  note: One step holds the end of the reasoning and most of the call's header.
  kind: delivery
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>analysis<|message|>Look it up.<|end|><|start|>assistant<|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  chunks:
  - <|channel|>analysis<|message|>Look
  - ' it up.<|end|><|start|>assistant<|channel|>commentary to=functions.'
  - find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    reasoning_content: Look it up.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/broken-arguments
  note: The arguments cannot be read, so there is no call and the markup is text.
  kind: malformed
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":Oslo}<|call|>
  expect:
    content: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":Oslo}
  latitude: malformed

- id: harmony/undeclared-tool
  note: A call to a tool that was not offered is delivered, for the client to refuse.
  kind: malformed
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.book_hotel <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: book_hotel, arguments: {city: Oslo}}
  latitude: undeclared-tool

- id: harmony/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  kind: types
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [label_box]
  raw: '<|channel|>commentary to=functions.label_box <|constrain|>json<|message|>{"code":"007","flag":"true","size":"1e3","extra":"{\"a\": 1}"}<|call|>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: harmony/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  kind: types
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [set_limit]
  raw: <|channel|>commentary to=functions.set_limit <|constrain|>json<|message|>{"limit":null,"strict":false}<|call|>
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: harmony/empty-values
  note: An empty string, list and object are three different values.
  kind: types
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [clear_tags]
  raw: <|channel|>commentary to=functions.clear_tags <|constrain|>json<|message|>{"title":"","tags":[],"options":{}}<|call|>
  expect:
    tool_calls:
    - {name: clear_tags, arguments: {title: '', tags: [], options: {}}}

- id: harmony/negative-numbers
  note: Signs, fractions and zero survive.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [move_probe]
  raw: <|channel|>commentary to=functions.move_probe <|constrain|>json<|message|>{"n":-3,"depth":-0.25,"turns":0}<|call|>
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: harmony/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [plan_trip]
  raw: <|channel|>commentary to=functions.plan_trip <|constrain|>json<|message|>{"plan":{"legs":[{"to":"Bern","seats":[[1,2],[3]]},{"to":"Rome","meal":{"hot":true}}]}}<|call|>
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: harmony/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [rail-api_v2-status]
  raw: <|channel|>commentary to=functions.rail-api_v2-status <|constrain|>json<|message|>{"line-id":"S1"}<|call|>
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: harmony/name-extends-another
  note: A name must not be sent as soon as its beginning matches a shorter tool.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train, find_train_stop]
  raw: <|channel|>commentary to=functions.find_train_stop <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train_stop, arguments: {city: Oslo}}

- id: harmony/keys-named-like-the-envelope
  note: Parameters called name and arguments are not the call's own.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [add_contact]
  raw: <|channel|>commentary to=functions.add_contact <|constrain|>json<|message|>{"name":"Bob","arguments":"few"}<|call|>
  expect:
    tool_calls:
    - {name: add_contact, arguments: {name: Bob, arguments: few}}

- id: harmony/no-constrain-marker
  note: The content type follows the recipient with no constrain marker.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find_train json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/no-content-type
  note: The header ends at the recipient.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find_train<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/no-space-before-constrain
  note: The constrain marker follows the name directly, and is not part of it.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find_train<|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/pretty-printed
  note: The arguments are indented over several lines.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: |-
    <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{
      "city": "Oslo"
    }<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/dots-in-name
  note: A dotted name arrives whole. The API allows no dots in a tool's name, so no request can offer it.
  kind: unusual
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.rail.timetable.get <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: rail.timetable.get, arguments: {city: Oslo}}
  latitude: undeclared-tool

- id: harmony/empty-reasoning
  note: An empty reasoning block leaves no markers and does not swallow the answer.
  kind: reasoning
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>analysis<|message|><|end|><|start|>assistant<|channel|>final<|message|>It is 4.
  expect:
    content: It is 4.

- id: harmony/single-call
  note: One call and nothing else, which must end in tool_calls.
  kind: finish
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Köln","seats":2}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: harmony/two-choices
  note: With n of 2, each choice has its own parser state, call and finish.
  kind: finish
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {n: 2}
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/usage-after-call
  note: The usage chunk follows the finish, even when a parser held the call back.
  kind: finish
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {stream_options: {include_usage: true}}
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/constrained-final-answer
  note: A final message may name a content type, which is not part of the answer.
  kind: special-tokens
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: []
  raw: <|channel|>final <|constrain|>json<|message|>{"trains":4}
  expect:
    content: '{"trains":4}'

- id: harmony/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  kind: calls-and-reasoning
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>analysis<|message|>I need the timetable.<|end|><|start|>assistant<|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/reasoning-preamble-and-call
  note: Commentary with no recipient is text for the user, between the reasoning and the call.
  kind: calls-and-reasoning
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>analysis<|message|>Look it up.<|end|><|start|>assistant<|channel|>commentary<|message|>One moment.<|end|><|start|>assistant<|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    content: One moment.
    reasoning_content: Look it up.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  kind: exact-values
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [write_note]
  raw: <|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"    if a < b:\n        c = '&amp; &lt;'\n"}<|call|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: harmony/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  kind: exact-values
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [write_note]
  raw: <|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"東京 🚆 \"hi\" C:\\new\\u0041\\"}<|call|>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: harmony/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  kind: exact-values
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [log_serial]
  raw: <|channel|>commentary to=functions.log_serial <|constrain|>json<|message|>{"short":9007199254740993,"long":123456789012345678901}<|call|>
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: harmony/100-kb-argument
  note: A long value arrives whole.
  kind: exact-values
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [write_note]
  raw: <|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"LONG_TEXT end"}<|call|>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: harmony/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  kind: no-arguments
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [ring_bell]
  raw: <|channel|>commentary to=functions.ring_bell <|constrain|>json<|message|>{}<|call|>
  expect:
    tool_calls:
    - {name: ring_bell, arguments: {}}

- id: harmony/think-tags-in-argument-after-reasoning
  note: Once reasoning has ended, think tags in a value are data.
  kind: markers-as-data
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [write_note]
  raw: <|channel|>analysis<|message|>Note it down.<|end|><|start|>assistant<|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"use <think> and </think> tags"}<|call|>
  expect:
    reasoning_content: Note it down.
    tool_calls:
    - {name: write_note, arguments: {text: use <think> and </think> tags}}

- id: harmony/end-marker-inside-string
  note: Markup inside a value is data, and does not end the call.
  kind: markers-as-data
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [write_note]
  raw: <|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"close with <|end|> or <|call|> ok"}<|call|>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: close with <|end|> or <|call|> ok}}

- id: harmony/marker-spelled-in-answer
  note: The model spells a marker out in its answer. Harmony is framed by tokens, so this is text, though not to a parser that sees text alone.
  kind: markers-as-data
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>final<|message|>Harmony ends a message with <|end|> and goes on.
  tokens: [<|channel|>final<|message|>Harmony ends a message with <, '|end|> and goes on.']
  expect:
    content: Harmony ends a message with <|end|> and goes on.
  latitude: marker-in-prose

- id: harmony/header-words-in-answer
  note: The words of a header mean nothing inside a message.
  kind: markers-as-data
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>final<|message|>Send it to=functions.find_train as analysis.
  expect:
    content: Send it to=functions.find_train as analysis.

- id: harmony/reasoning-markers-in-argument
  note: Once reasoning has ended, its markers in a value are data.
  kind: markers-as-data
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [write_note]
  raw: <|channel|>analysis<|message|>Note it down.<|end|><|start|>assistant<|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"use <|channel|>analysis<|message|> tags"}<|call|>
  expect:
    reasoning_content: Note it down.
    tool_calls:
    - {name: write_note, arguments: {text: use <|channel|>analysis<|message|> tags}}

- id: harmony/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/choice-required-array
  note: Under tool_choice required, the engine constrains the model to a bare JSON array.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train, set_alarm]
  request: {tool_choice: required}
  shape: array
  raw: '[{"name": "find_train", "parameters": {"city": "Oslo"}}, {"name": "set_alarm", "parameters": {"loud": true}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true}}

- id: harmony/choice-named-arguments
  note: Under a named tool_choice, the engine constrains the model to bare arguments.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: arguments
  raw: '{"city": "Oslo"}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/choice-none
  note: The model writes a call under tool_choice none. No call may arrive, and the markup stays text.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {tool_choice: none}
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    content: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}
  latitude: calls-off

- id: harmony/no-tools-offered
  note: The model writes a call although the request has no tools. The markup stays text.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: []
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    content: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}
  latitude: calls-off

- id: harmony/choice-none-answer
  note: Under tool_choice none, reasoning is still split from the answer.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {tool_choice: none}
  raw: <|channel|>analysis<|message|>No tools now.<|end|><|start|>assistant<|channel|>final<|message|>Try the station.
  expect:
    content: Try the station.
    reasoning_content: No tools now.

- id: harmony/stop-string-in-answer
  note: A stop string ends the answer and is not part of it.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  request: {stop: [STOP]}
  raw: <|channel|>final<|message|>Take the early train. STOP Or walk.
  expect:
    content: Take the early train.

- id: harmony/response-format-json
  note: A JSON answer that was asked for is content, however much it looks like a call.
  kind: request-modes
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: []
  request: {response_format: {type: json_object}}
  raw: '<|channel|>final<|message|>{"name": "Oslo", "parameters": {"trains": 4}}'
  expect:
    content: '{"name": "Oslo", "parameters": {"trains": 4}}'

- id: harmony/text-before-call
  note: The text before a call arrives whole.
  kind: text-placement
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary<|message|>Let me check the trains.<|end|><|start|>assistant<|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}<|call|>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: harmony/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>final<|message|>The tag begins with <|
  expect:
    content: The tag begins with <|

- id: harmony/cut-in-arguments
  note: The limit falls inside a value. The reply must end in length, so that no client runs half a call.
  kind: cut-off
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [write_note]
  raw: <|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"Buy milk and
  finish: length
  expect:
    content: <|channel|>commentary to=functions.write_note <|constrain|>json<|message|>{"text":"Buy milk and
  latitude: cut-off

- id: harmony/cut-in-name
  note: The limit falls inside the tool's name.
  kind: cut-off
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find
  finish: length
  expect:
    content: <|channel|>commentary to=functions.find
  latitude: cut-off

- id: harmony/cut-before-last-closer
  note: The call is whole and only its closing wrapper is missing. It is kept, and the reply ends in length.
  kind: cut-off
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>commentary to=functions.find_train <|constrain|>json<|message|>{"city":"Oslo"}
  finish: length
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: cut-off

- id: harmony/cut-in-reasoning
  note: Reasoning that the limit cuts off is still reasoning.
  kind: cut-off
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>analysis<|message|>First I need the
  finish: length
  expect:
    reasoning_content: First I need the

- id: harmony/cut-in-answer
  note: An answer that the limit cuts off is kept.
  kind: cut-off
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>analysis<|message|>Easy.<|end|><|start|>assistant<|channel|>final<|message|>The train leaves
  finish: length
  expect:
    content: The train leaves
    reasoning_content: Easy.

- id: harmony/cut-between-messages
  note: The limit falls in the next message's header.
  kind: cut-off
  tool_parser: harmony
  reasoning_parser: gpt_oss
  tools: [find_train]
  raw: <|channel|>analysis<|message|>Easy.<|end|><|start|>assistant<|channel|>
  finish: length
  expect:
    content: <|start|>assistant<|channel|>
    reasoning_content: Easy.
  latitude: cut-off
