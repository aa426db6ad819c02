# The faults of Dynamo's own code for the Responses API, which translates to chat and back.

- id: dynamo/responses-late-reasoning-dropped
  title: Streamed reasoning is dropped once any text has been sent, even a newline before `<think>`.
  targets: [dynamo]
  cause: A reasoning delta is passed on only while no message item has been started.
  where: {file: lib/llm/src/protocols/openai/responses/stream_converter.rs, function: append_chunk_events}
  way_out: Do not stream, or use chat completions.
  signs:
    - formats: [glm]
      apis: [responses]
      rules: [text-lost]
      raw: '^\s+<think>'
      deliveries: streamed
      reasoning: {change: [missing, end-lost]}

- id: dynamo/responses-cut-call-completed
  title: A call that the token limit cut off is `completed` if the reply also has text, even a newline.
  targets: [dynamo]
  cause: >-
    Only the last item is marked `incomplete`, and an unstreamed reply puts its text after its calls. So a call whose
    arguments the parser has closed looks whole.
  where: {file: lib/llm/src/protocols/openai/responses/mod.rs, function: chat_completion_to_response}
  way_out: Run no call from a response that is `incomplete`.
  signs:
    - formats: [hermes]
      apis: [responses]
      rules: [item-status]
      finish: length
      deliveries: unstreamed
      content: {got: '.'}

- id: dynamo/responses-whole-call-incomplete
  title: A whole call is `incomplete` if the token limit falls in text after it, and any text came before it.
  targets: [dynamo]
  cause: >-
    Text after a call joins the message that was opened before it, even by a newline. The item with the highest index
    is taken for the one that was cut, and that is the call.
  where:
    file: lib/llm/src/protocols/openai/responses/stream_converter.rs
    function: append_pending_function_call_done_events
  way_out: Do not stream, or use chat completions.
  signs:
    - formats: [minimax-m2]
      apis: [responses]
      rules: [item-status]
      finish: length
      deliveries: streamed
      raw: '</minimax:tool_call>\s*\S'
