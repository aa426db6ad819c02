# Outputs of SmolLM3-3B (Apache-2.0), saved by `conform record`. The reference parser proposed each `expect`, and a
# model read it against `raw` to confirm it. The tests play these as the model behind the live suite's scenarios.

- id: hermes/recorded-single-call
  note: The plainest call, with a real model's token boundaries, which join the last brace to the line break.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: delivery
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - &id001
    type: function
    function:
      name: get_weather
      description: Get the weather in a city.
      parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is the weather in Paris? Use the tool.'}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Paris"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"",
     "city", "\":", " \"", "Paris", "\"}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Paris}}

- id: hermes/recorded-parallel-calls
  note: Two calls to one tool, a line break apart.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: finish
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: Get the weather in Oslo and in Tokyo. Make both tool calls now.}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Tokyo"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"",
     "city", "\":", " \"", "Os", "lo", "\"}}\n", "</tool_call>", "\n", "<tool_call>", "\n", "{\"", "name", "\":",
     " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"", "city", "\":", " \"", "Tok", "yo", "\"}}\n",
     "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Tokyo}}

- id: hermes/recorded-no-call
  note: A tool is offered and not used.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: text-placement
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: Say hello. Do not use a tool.}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: Hello! How can I assist you today?
  tokens:
    ["Hello", "!", " How", " can", " I", " assist", " you", " today", "?"]
  expect:
    content: Hello! How can I assist you today?

- id: hermes/recorded-text-then-call
  note: A sentence before the call must stay content.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: text-placement
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: Write the sentence "Let me check." and then call the tool for Lima.}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    Let me check.

    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Lima"}}
    </tool_call>
  tokens:
    ["Let", " me", " check", ".\n\n", "<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",",
     " \"", "arguments", "\":", " {\"", "city", "\":", " \"", "L", "ima", "\"}}\n", "</tool_call>"]
  expect:
    content: Let me check.
    tool_calls:
    - {name: get_weather, arguments: {city: Lima}}

- id: hermes/recorded-no-arguments
  note: An empty object as the arguments.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: no-arguments
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - &id003
    type: function
    function:
      name: get_time
      description: Get the current time.
      parameters: {type: object, properties: {}}
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What time is it? Use the tool.'}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_time", "arguments": {}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_time", "\",", " \"", "arguments", "\":", " {}", "}\n",
     "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_time}

- id: hermes/recorded-nested-arguments
  note: Objects in an array, closed by a run of brackets in one token.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: unusual
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - type: function
    function:
      name: place_order
      description: Place an order.
      parameters:
        type: object
        properties:
          items:
            type: array
            items: {type: object, properties: {name: {type: string}, count: {type: integer}}}
        required: [items]
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: Order 2 pens and 1 lamp. Use the tool.}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "place_order", "arguments": {"items": [{"name": "pens", "count": 2}, {"name": "lamp", "count": 1}]}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "place", "_order", "\",", " \"", "arguments", "\":", " {\"",
     "items", "\":", " [{\"", "name", "\":", " \"", "p", "ens", "\",", " \"", "count", "\":", " ", "2", "},", " {\"",
     "name", "\":", " \"", "lamp", "\",", " \"", "count", "\":", " ", "1", "}]", "}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - name: place_order
      arguments: {items: [{name: pens, count: 2}, {name: lamp, count: 1}]}

- id: hermes/recorded-typed-arguments
  note: A string of digits, a negative fraction and a boolean keep their types.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: types
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - type: function
    function:
      name: set_freezer
      description: Set a freezer.
      parameters:
        type: object
        properties: {id: {type: string}, degrees: {type: number}, eco: {type: boolean}}
        required: [id, degrees, eco]
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: Set freezer "007" to -18.5 degrees with eco on. Use the tool.}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "set_freezer", "arguments": {"id": "007", "degrees": -18.5, "eco": true}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "set", "_free", "zer", "\",", " \"", "arguments", "\":",
     " {\"", "id", "\":", " \"", "007", "\",", " \"", "degrees", "\":", " -", "18", ".", "5", ",", " \"", "eco",
     "\":", " true", "}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - {name: set_freezer, arguments: {id: '007', degrees: -18.5, eco: true}}

- id: hermes/recorded-unicode-arguments
  note: The emoji takes several tokens in the real vocabulary.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: exact-values
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - &id002
    type: function
    function:
      name: write_note
      description: Save a note.
      parameters: {type: object, properties: {text: {type: string}}, required: [text]}
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'Use the tool to save exactly this note: Grüße, 世界 🌍'}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "write_note", "arguments": {"text": "Grüße, 世界 🌍"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "write", "_note", "\",", " \"", "arguments", "\":", " {\"",
     "text", "\":", " \"", "Gr", "ü", "ße", ",", " 世界", " 🌍", "\"}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: 'Grüße, 世界 🌍'}}

- id: hermes/recorded-escaped-arguments
  note: Escaped quotes, a backslash before `t`, and an entity that must not be decoded.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: exact-values
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id002
  request:
    messages:
    - {role: system, content: Be brief.}
    - role: user
      content: 'Use the tool to save exactly this note: Say "hi" &amp; open C:\temp'
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "write_note", "arguments": {"text": "Say \"hi\" &amp; open C:\\temp"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "write", "_note", "\",", " \"", "arguments", "\":", " {\"",
     "text", "\":", " \"", "Say", " \\\"", "hi", "\\\"", " &", "amp", ";", " open", " C", ":\\\\", "temp", "\"}}\n",
     "</tool_call>"]
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: 'Say "hi" &amp; open C:\temp'}}

- id: hermes/recorded-indented-code
  note: Indentation inside a value is data.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: exact-values
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id002
  request:
    messages:
    - {role: system, content: Be brief.}
    - role: user
      content: |-
        Use the tool to save exactly this code as a note:
        def f(x):
            if x < 1:
                return 0
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "write_note", "arguments": {"text": "def f(x):\n    if x < 1:\n        return 0"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "write", "_note", "\",", " \"", "arguments", "\":", " {\"",
     "text", "\":", " \"", "def", " f", "(x", "):\\", "n", "   ", " if", " x", " <", " ", "1", ":\\", "n", "       ",
     " return", " ", "0", "\"}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: |-
          def f(x):
              if x < 1:
                  return 0

- id: hermes/recorded-tool-choice-auto
  note: An explicit `auto`, with two tools to choose from.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  - *id003
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is the weather in Cairo? Use a tool.'}
    tool_choice: auto
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Cairo"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"",
     "city", "\":", " \"", "C", "airo", "\"}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Cairo}}

- id: hermes/recorded-tool-choice-none
  note: With calls switched off the model answers in prose.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is the weather in Rome? Answer in one sentence.'}
    tool_choice: none
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: The weather in Rome is typically Mediterranean, with mild winters and hot, dry summers.
  tokens:
    ["The", " weather", " in", " Rome", " is", " typically", " Mediterranean", ",", " with", " mild", " winters",
     " and", " hot", ",", " dry", " summers", "."]
  expect:
    content: The weather in Rome is typically Mediterranean, with mild winters and hot, dry summers.

- id: hermes/recorded-tool-choice-required
  note: Constrained to a JSON array, with `parameters` for the arguments.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: I am flying to Madrid today.}
    tool_choice: required
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  shape: array
  starts_in_reasoning: false
  raw: '[{"name": "get_weather", "parameters": {"city": "Madrid"}}]'
  tokens:
    ["[", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "parameters", "\":", " {\"", "city", "\":",
     " \"", "Mad", "rid", "\"}}", "]"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Madrid}}

- id: hermes/recorded-tool-choice-named
  note: Constrained to the bare arguments.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  - *id003
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: I am flying to Dublin today.}
    tool_choice: {type: function, function: {name: get_weather}}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  shape: arguments
  starts_in_reasoning: false
  raw: '{"city": "Dublin"}'
  tokens:
    ["{\"", "city", "\":", " \"", "Dub", "lin", "\"}"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Dublin}}

- id: hermes/recorded-parallel-calls-off
  note: The model writes two calls although the request allows one.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: Get the weather in Bern and in Seoul. Make both tool calls now.}
    parallel_tool_calls: false
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Bern"}}
    </tool_call>
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Seoul"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"",
     "city", "\":", " \"", "Bern", "\"}}\n", "</tool_call>", "\n", "<tool_call>", "\n", "{\"", "name", "\":", " \"",
     "get", "_weather", "\",", " \"", "arguments", "\":", " {\"", "city", "\":", " \"", "Se", "oul", "\"}}\n",
     "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Bern}}

- id: hermes/recorded-strict
  note: A call to a strict tool.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - type: function
    function:
      name: get_forecast
      description: Get a forecast.
      strict: true
      parameters:
        type: object
        properties: {city: {type: string}, days: {type: integer}}
        required: [city, days]
        additionalProperties: false
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: Get the 3-day forecast for Quito. Use the tool.}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_forecast", "arguments": {"city": "Quito", "days": 3}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_fore", "cast", "\",", " \"", "arguments", "\":",
     " {\"", "city", "\":", " \"", "Qu", "ito", "\",", " \"", "days", "\":", " ", "3", "}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_forecast, arguments: {city: Quito, days: 3}}

- id: hermes/recorded-structured-output
  note: A JSON answer is content, not a call.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: []
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'Name the capital of Japan, as JSON with the key "city".'}
    response_format:
      type: json_schema
      json_schema:
        name: answer
        schema:
          type: object
          properties: {city: {type: string}}
          required: [city]
          additionalProperties: false
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: '{"city": "Tokyo"}'
  tokens:
    ["{\"", "city", "\":", " \"", "Tok", "yo", "\"}"]
  expect:
    content: '{"city": "Tokyo"}'

- id: hermes/recorded-cut-in-call
  note: The token limit falls inside a string value.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: cut-off
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id002
  request:
    messages:
    - {role: system, content: Be brief.}
    - role: user
      content: 'Use the tool to save this note: The quick brown fox jumps over the lazy dog, again and again and again.'
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "write_note", "arguments": {"text": "The quick brown fox
  finish: length
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "write", "_note", "\",", " \"", "arguments", "\":", " {\"",
     "text", "\":", " \"", "The", " quick", " brown", " fox"]
  expect:
    content: |-
      <tool_call>
      {"name": "write_note", "arguments": {"text": "The quick brown fox
  latitude: cut-off

- id: hermes/recorded-usage
  note: The call that the live suite checks usage on.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: finish
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is the weather in Accra? Use the tool.'}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Accra"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"",
     "city", "\":", " \"", "Acc", "ra", "\"}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Accra}}

- id: hermes/recorded-round-trip
  note: The first turn of a round trip.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: text-placement
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - role: user
      content: Call the tool for Nairobi. When you have its result, tell me the temperature in a sentence.
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Nairobi"}}
    </tool_call>
  tokens:
    ["<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"",
     "city", "\":", " \"", "N", "airobi", "\"}}\n", "</tool_call>"]
  expect:
    tool_calls:
    - {name: get_weather, arguments: {city: Nairobi}}

- id: hermes/recorded-round-trip-answer
  note: The answer after a tool's result.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: text-placement
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - role: user
      content: Call the tool for Nairobi. When you have its result, tell me the temperature in a sentence.
    - role: assistant
      content: null
      tool_calls:
      - id: call-fe40587e-93a9-47f0-a7db-6a7f35fc03e4
        type: function
        function: {arguments: '{"city": "Nairobi"}', name: get_weather}
    - role: tool
      tool_call_id: call-fe40587e-93a9-47f0-a7db-6a7f35fc03e4
      content: '{"sky": "sunny", "celsius": 24}'
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: The temperature in Nairobi is 24 degrees Celsius and the sky is sunny.
  tokens:
    ["The", " temperature", " in", " Nairobi", " is", " ", "24", " degrees", " Celsius", " and", " the", " sky",
     " is", " sunny", "."]
  expect:
    content: The temperature in Nairobi is 24 degrees Celsius and the sky is sunny.

- id: hermes/recorded-reasoning-off
  note: The prompt has closed the block, and the answer is one token.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: []
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is 2 + 3? Answer with the number.'}
    chat_template_kwargs: {enable_thinking: false, thinking: false}
  starts_in_reasoning: false
  raw: '5'
  tokens:
    ["5"]
  expect:
    content: '5'

- id: hermes/recorded-reasoning-on
  note: The model opens and closes the block itself.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: []
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is 4 + 4? Answer with the number.'}
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  starts_in_reasoning: false
  raw: |-
    <think>
    Okay, let's see. The user is asking for the sum of 4 and 4. Hmm, that's straightforward addition. I just need to add the two numbers together. 4 plus 4... Well, if I have four apples and I add another four apples, that's eight apples in total. So the answer should be 8. Wait, is there any trick here? The question seems simple, but maybe they want to test if I can handle basic arithmetic. No, I think it's just a straightforward question. Let me confirm: 4 + 4 equals 8. Yep, that's correct. I'll just provide the number 8 as the answer.
    </think>

    8
  tokens:
    ["<think>", "\n", "Okay", ",", " let", "'s", " see", ".", " The", " user", " is", " asking", " for", " the",
     " sum", " of", " ", "4", " and", " ", "4", ".", " Hmm", ",", " that", "'s", " straightforward", " addition", ".",
     " I", " just", " need", " to", " add", " the", " two", " numbers", " together", ".", " ", "4", " plus", " ", "4",
     "...", " Well", ",", " if", " I", " have", " four", " apples", " and", " I", " add", " another", " four",
     " apples", ",", " that", "'s", " eight", " apples", " in", " total", ".", " So", " the", " answer", " should",
     " be", " ", "8", ".", " Wait", ",", " is", " there", " any", " trick", " here", "?", " The", " question",
     " seems", " simple", ",", " but", " maybe", " they", " want", " to", " test", " if", " I", " can", " handle",
     " basic", " arithmetic", ".", " No", ",", " I", " think", " it", "'s", " just", " a", " straightforward",
     " question", ".", " Let", " me", " confirm", ":", " ", "4", " +", " ", "4", " equals", " ", "8", ".", " Yep",
     ",", " that", "'s", " correct", ".", " I", "'ll", " just", " provide", " the", " number", " ", "8", " as",
     " the", " answer", ".\n", "</think>", "\n\n", "8"]
  expect:
    content: '8'
    reasoning_content: 'Okay, let''s see. The user is asking for the sum of 4 and 4. Hmm, that''s straightforward addition. I just need to add the two numbers together. 4 plus 4... Well, if I have four apples and I add another four apples, that''s eight apples in total. So the answer should be 8. Wait, is there any trick here? The question seems simple, but maybe they want to test if I can handle basic arithmetic. No, I think it''s just a straightforward question. Let me confirm: 4 + 4 equals 8. Yep, that''s correct. I''ll just provide the number 8 as the answer.'

- id: hermes/recorded-reasoning-then-call
  note: The reasoning names the tool, and the call follows it.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: calls-and-reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is the weather in the capital of Peru? Think, then use the tool.'}
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  starts_in_reasoning: false
  raw: |-
    <think>
    Okay, the user is asking for the weather in the capital of Peru. Let me recall, the capital is Lima. Now, I need to use the appropriate tool for this. The available tools include a weather function. The function is called get_weather and takes a city name as an argument.

    So, I should call the get_weather function with the city parameter set to "Lima". Let me make sure there are no typos. The city name is correct. The function should return the current weather conditions for Lima. I'll format the response as a JSON object with the function name and the arguments. That should be it. Let me check the function signature again to confirm the parameters. Yes, the city is the only required parameter. Alright, I'm ready to send the request.
    </think>

    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Lima"}}
    </tool_call>
  tokens:
    ["<think>", "\n", "Okay", ",", " the", " user", " is", " asking", " for", " the", " weather", " in", " the",
     " capital", " of", " Peru", ".", " Let", " me", " recall", ",", " the", " capital", " is", " Lima", ".", " Now",
     ",", " I", " need", " to", " use", " the", " appropriate", " tool", " for", " this", ".", " The", " available",
     " tools", " include", " a", " weather", " function", ".", " The", " function", " is", " called", " get",
     "_weather", " and", " takes", " a", " city", " name", " as", " an", " argument", ".\n\n", "So", ",", " I",
     " should", " call", " the", " get", "_weather", " function", " with", " the", " city", " parameter", " set",
     " to", " \"", "L", "ima", "\".", " Let", " me", " make", " sure", " there", " are", " no", " ty", "pos", ".",
     " The", " city", " name", " is", " correct", ".", " The", " function", " should", " return", " the", " current",
     " weather", " conditions", " for", " Lima", ".", " I", "'ll", " format", " the", " response", " as", " a",
     " JSON", " object", " with", " the", " function", " name", " and", " the", " arguments", ".", " That", " should",
     " be", " it", ".", " Let", " me", " check", " the", " function", " signature", " again", " to", " confirm",
     " the", " parameters", ".", " Yes", ",", " the", " city", " is", " the", " only", " required", " parameter", ".",
     " Alright", ",", " I", "'m", " ready", " to", " send", " the", " request", ".\n", "</think>", "\n\n",
     "<tool_call>", "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"",
     "city", "\":", " \"", "L", "ima", "\"}}\n", "</tool_call>"]
  expect:
    reasoning_content: |-
      Okay, the user is asking for the weather in the capital of Peru. Let me recall, the capital is Lima. Now, I need to use the appropriate tool for this. The available tools include a weather function. The function is called get_weather and takes a city name as an argument.

      So, I should call the get_weather function with the city parameter set to "Lima". Let me make sure there are no typos. The city name is correct. The function should return the current weather conditions for Lima. I'll format the response as a JSON object with the function name and the arguments. That should be it. Let me check the function signature again to confirm the parameters. Yes, the city is the only required parameter. Alright, I'm ready to send the request.
    tool_calls:
    - {name: get_weather, arguments: {city: Lima}}

- id: hermes/recorded-reasoning-then-parallel-calls
  note: The reasoning holds a piece of JSON, and two calls follow it.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: calls-and-reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - role: user
      content: Get the weather in Riga and in Doha. Think, then make both tool calls.
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  starts_in_reasoning: false
  raw: |-
    <think>
    Okay, the user wants the weather in Riga and Doha. Let me check the tools provided. There's a get_weather function that takes a city name. So I need to call that function twice with Riga and Doha.

    First, for Riga. The parameters are just the city name. I'll make a JSON object with "city": "Riga". Then the same for Doha. I need to return both function calls in the specified format. Let me structure the response with the tool calls in order. Make sure the JSON is correctly formatted without any syntax errors. Also, the user might want the weather details, but the function just returns the data, so I don't need to process it further. Just pass the city names to the function. Alright, that should do it.
    </think>

    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Riga"}}
    </tool_call>
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Doha"}}
    </tool_call>
  tokens:
    ["<think>", "\n", "Okay", ",", " the", " user", " wants", " the", " weather", " in", " R", "iga", " and", " D",
     "oha", ".", " Let", " me", " check", " the", " tools", " provided", ".", " There", "'s", " a", " get",
     "_weather", " function", " that", " takes", " a", " city", " name", ".", " So", " I", " need", " to", " call",
     " that", " function", " twice", " with", " R", "iga", " and", " D", "oha", ".\n\n", "First", ",", " for", " R",
     "iga", ".", " The", " parameters", " are", " just", " the", " city", " name", ".", " I", "'ll", " make", " a",
     " JSON", " object", " with", " \"", "city", "\":", " \"", "R", "iga", "\".", " Then", " the", " same", " for",
     " D", "oha", ".", " I", " need", " to", " return", " both", " function", " calls", " in", " the", " specified",
     " format", ".", " Let", " me", " structure", " the", " response", " with", " the", " tool", " calls", " in",
     " order", ".", " Make", " sure", " the", " JSON", " is", " correctly", " formatted", " without", " any",
     " syntax", " errors", ".", " Also", ",", " the", " user", " might", " want", " the", " weather", " details", ",",
     " but", " the", " function", " just", " returns", " the", " data", ",", " so", " I", " don", "'t", " need",
     " to", " process", " it", " further", ".", " Just", " pass", " the", " city", " names", " to", " the",
     " function", ".", " Alright", ",", " that", " should", " do", " it", ".\n", "</think>", "\n\n", "<tool_call>",
     "\n", "{\"", "name", "\":", " \"", "get", "_weather", "\",", " \"", "arguments", "\":", " {\"", "city", "\":",
     " \"", "R", "iga", "\"}}\n", "</tool_call>", "\n", "<tool_call>", "\n", "{\"", "name", "\":", " \"", "get",
     "_weather", "\",", " \"", "arguments", "\":", " {\"", "city", "\":", " \"", "D", "oha", "\"}}\n", "</tool_call>"]
  expect:
    reasoning_content: |-
      Okay, the user wants the weather in Riga and Doha. Let me check the tools provided. There's a get_weather function that takes a city name. So I need to call that function twice with Riga and Doha.

      First, for Riga. The parameters are just the city name. I'll make a JSON object with "city": "Riga". Then the same for Doha. I need to return both function calls in the specified format. Let me structure the response with the tool calls in order. Make sure the JSON is correctly formatted without any syntax errors. Also, the user might want the weather details, but the function just returns the data, so I don't need to process it further. Just pass the city names to the function. Alright, that should do it.
    tool_calls:
    - {name: get_weather, arguments: {city: Riga}}
    - {name: get_weather, arguments: {city: Doha}}

- id: hermes/recorded-reasoning-then-required-call
  note: The reasoning quotes both call markers, and a constrained array follows the closer at once.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: calls-and-reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - *id001
  request:
    messages:
    - {role: system, content: Be brief.}
    - role: user
      content: What is the weather in the capital of Italy? Think, then use the tool.
    tool_choice: required
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  shape: array
  starts_in_reasoning: false
  raw: |-
    <think>
    Okay, the user is asking about the weather in the capital of Italy. The capital is Rome, so I need to find the current weather there. Let me check the tools provided. There's a function called get_weather that takes a city name. I should call that function with the city as "Rome".

    Wait, I need to make sure the city name is correct. Rome is the capital, so that's right. Let me structure the JSON correctly. The function name is get_weather, and the argument is "Rome". I'll wrap it in the <tool_call> and </tool_call> tags as specified. Let me double-check the syntax to avoid any errors. Once that's done, the response should include the weather information from the tool. Alright, I think that's all.
    </think>[{"name": "get_weather", "parameters": {"city": "Rome"}}]
  tokens:
    ["<think>", "\n", "Okay", ",", " the", " user", " is", " asking", " about", " the", " weather", " in", " the",
     " capital", " of", " Italy", ".", " The", " capital", " is", " Rome", ",", " so", " I", " need", " to", " find",
     " the", " current", " weather", " there", ".", " Let", " me", " check", " the", " tools", " provided", ".",
     " There", "'s", " a", " function", " called", " get", "_weather", " that", " takes", " a", " city", " name", ".",
     " I", " should", " call", " that", " function", " with", " the", " city", " as", " \"", "R", "ome", "\".\n\n",
     "Wait", ",", " I", " need", " to", " make", " sure", " the", " city", " name", " is", " correct", ".", " Rome",
     " is", " the", " capital", ",", " so", " that", "'s", " right", ".", " Let", " me", " structure", " the",
     " JSON", " correctly", ".", " The", " function", " name", " is", " get", "_weather", ",", " and", " the",
     " argument", " is", " \"", "R", "ome", "\".", " I", "'ll", " wrap", " it", " in", " the", " ", "<tool_call>",
     " and", " ", "</tool_call>", " tags", " as", " specified", ".", " Let", " me", " double", "-check", " the",
     " syntax", " to", " avoid", " any", " errors", ".", " Once", " that", "'s", " done", ",", " the", " response",
     " should", " include", " the", " weather", " information", " from", " the", " tool", ".", " Alright", ",", " I",
     " think", " that", "'s", " all", ".\n", "</think>", "[", "{\"", "name", "\":", " \"", "get", "_weather", "\",",
     " \"", "parameters", "\":", " {\"", "city", "\":", " \"", "R", "ome", "\"}}", "]"]
  expect:
    reasoning_content: |-
      Okay, the user is asking about the weather in the capital of Italy. The capital is Rome, so I need to find the current weather there. Let me check the tools provided. There's a function called get_weather that takes a city name. I should call that function with the city as "Rome".

      Wait, I need to make sure the city name is correct. Rome is the capital, so that's right. Let me structure the JSON correctly. The function name is get_weather, and the argument is "Rome". I'll wrap it in the <tool_call> and </tool_call> tags as specified. Let me double-check the syntax to avoid any errors. Once that's done, the response should include the weather information from the tool. Alright, I think that's all.
    tool_calls:
    - {name: get_weather, arguments: {city: Rome}}
  latitude: marker-in-prose

- id: hermes/recorded-reasoning-then-structured-output
  note: Constrained JSON follows the closer at once.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: []
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is 6 + 7? Answer with the number.'}
    response_format:
      type: json_schema
      json_schema:
        name: answer
        schema:
          type: object
          properties: {sum: {type: integer}}
          required: [sum]
          additionalProperties: false
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  starts_in_reasoning: false
  raw: |-
    <think>
    Okay, let's see. The user is asking for the sum of 6 and 7. Hmm, that's straightforward addition. I just need to add those two numbers together. 6 plus 7... Let me count. Starting from 6, adding 1 makes 7, then 8, 9, 10. Wait, that's five more steps. So 6 + 1 is 7, then 7 + 1 is 8, 8 + 1 is 9, 9 + 1 is 10, and 10 + 1 is 11. Wait, no, that's not right. Let me try again. 6 plus 7. If I think of 6 as 5 + 1, then 5 + 7 is 12, and then add the 1 more, which makes 13. Oh, right! 6 + 7 is 13. I think I confused myself with the counting earlier. Let me verify. 6 + 7: 6 + 6 is 12, so adding 1 more gives 13. Yep, that's correct. So the answer should be 13.
    </think>{"sum":13}
  tokens:
    ["<think>", "\n", "Okay", ",", " let", "'s", " see", ".", " The", " user", " is", " asking", " for", " the",
     " sum", " of", " ", "6", " and", " ", "7", ".", " Hmm", ",", " that", "'s", " straightforward", " addition", ".",
     " I", " just", " need", " to", " add", " those", " two", " numbers", " together", ".", " ", "6", " plus", " ",
     "7", "...", " Let", " me", " count", ".", " Starting", " from", " ", "6", ",", " adding", " ", "1", " makes",
     " ", "7", ",", " then", " ", "8", ",", " ", "9", ",", " ", "10", ".", " Wait", ",", " that", "'s", " five",
     " more", " steps", ".", " So", " ", "6", " +", " ", "1", " is", " ", "7", ",", " then", " ", "7", " +", " ", "1",
     " is", " ", "8", ",", " ", "8", " +", " ", "1", " is", " ", "9", ",", " ", "9", " +", " ", "1", " is", " ", "10",
     ",", " and", " ", "10", " +", " ", "1", " is", " ", "11", ".", " Wait", ",", " no", ",", " that", "'s", " not",
     " right", ".", " Let", " me", " try", " again", ".", " ", "6", " plus", " ", "7", ".", " If", " I", " think",
     " of", " ", "6", " as", " ", "5", " +", " ", "1", ",", " then", " ", "5", " +", " ", "7", " is", " ", "12", ",",
     " and", " then", " add", " the", " ", "1", " more", ",", " which", " makes", " ", "13", ".", " Oh", ",",
     " right", "!", " ", "6", " +", " ", "7", " is", " ", "13", ".", " I", " think", " I", " confused", " myself",
     " with", " the", " counting", " earlier", ".", " Let", " me", " verify", ".", " ", "6", " +", " ", "7", ":", " ",
     "6", " +", " ", "6", " is", " ", "12", ",", " so", " adding", " ", "1", " more", " gives", " ", "13", ".",
     " Yep", ",", " that", "'s", " correct", ".", " So", " the", " answer", " should", " be", " ", "13", ".\n",
     "</think>", "{\"", "sum", "\":", "13", "}"]
  expect:
    content: '{"sum":13}'
    reasoning_content: 'Okay, let''s see. The user is asking for the sum of 6 and 7. Hmm, that''s straightforward addition. I just need to add those two numbers together. 6 plus 7... Let me count. Starting from 6, adding 1 makes 7, then 8, 9, 10. Wait, that''s five more steps. So 6 + 1 is 7, then 7 + 1 is 8, 8 + 1 is 9, 9 + 1 is 10, and 10 + 1 is 11. Wait, no, that''s not right. Let me try again. 6 plus 7. If I think of 6 as 5 + 1, then 5 + 7 is 12, and then add the 1 more, which makes 13. Oh, right! 6 + 7 is 13. I think I confused myself with the counting earlier. Let me verify. 6 + 7: 6 + 6 is 12, so adding 1 more gives 13. Yep, that''s correct. So the answer should be 13.'

- id: hermes/recorded-cut-in-reasoning
  note: The token limit falls inside the reasoning.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: cut-off
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: []
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'What is 17 + 26? Answer with the number.'}
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  starts_in_reasoning: false
  raw: |-
    <think>
    Okay, let's see. The user is asking for the sum of
  finish: length
  tokens:
    ["<think>", "\n", "Okay", ",", " let", "'s", " see", ".", " The", " user", " is", " asking", " for", " the",
     " sum", " of"]
  expect:
    reasoning_content: Okay, let's see. The user is asking for the sum of

- id: hermes/recorded-empty-reasoning-then-json
  note: With thinking on, the model leaves the block empty before constrained JSON.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: []
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'Name the capital of France, as JSON with the key "city".'}
    response_format:
      type: json_schema
      json_schema:
        name: answer
        schema:
          type: object
          properties: {city: {type: string}}
          required: [city]
          additionalProperties: false
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  starts_in_reasoning: false
  raw: |-
    <think>

    </think>{"city": "Paris"}
  tokens:
    ["<think>", "\n\n", "</think>", "{\"", "city", "\":", " \"", "Paris", "\"}"]
  expect:
    content: '{"city": "Paris"}'

- id: hermes/recorded-empty-reasoning
  note: With thinking on, the model leaves the block empty.
  source: HuggingFaceTB/SmolLM3-3B on Dynamo 1.6.1 (a transformers worker on CPU, greedy)
  origin: recorded
  kind: reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: []
  request:
    messages:
    - {role: system, content: Be brief.}
    - {role: user, content: 'How many prime numbers are below 100?'}
    chat_template_kwargs: {enable_thinking: true, thinking: true}
  starts_in_reasoning: false
  raw: |-
    <think>

    </think>
    There are 25 prime numbers below 100.
  tokens:
    ["<think>", "\n\n", "</think>", "\n", "There", " are", " ", "25", " prime", " numbers", " below", " ", "100", "."]
  expect:
    content: There are 25 prime numbers below 100.
