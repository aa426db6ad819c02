# Composed from the format's facts: outputs that no chat template writes.

- id: think/closer-with-both-neighbours
  note: One step holds the last of the reasoning, the closer and the first of the answer.
  kind: delivery
  reasoning_parser: qwen3
  raw: |-
    <think>
    Two and two.
    </think>

    It is 4.
  chunks:
  - |-
    <think>
    Two and
  - |2-
     two.
    </think>

    It
  - ' is 4.'
  expect:
    content: It is 4.
    reasoning_content: Two and two.

- id: think/second-closer
  note: A closer after reasoning has ended stays in the text.
  kind: malformed
  reasoning_parser: qwen3
  raw: |-
    <think>
    Easy.
    </think>

    It is 4. </think> Done.
  expect:
    content: It is 4. </think> Done.
    reasoning_content: Easy.
  latitude: malformed

- id: think/tags-in-reasoning
  note: Things that begin like the closer do not end the reasoning.
  kind: unusual
  reasoning_parser: qwen3
  raw: |-
    <think>
    Is </thing> or </b> a tag?
    </think>

    No.
  expect:
    content: No.
    reasoning_content: Is </thing> or </b> a tag?

- id: think/empty-reasoning
  note: An empty reasoning block leaves no markers and does not swallow the answer.
  kind: reasoning
  reasoning_parser: qwen3
  raw: |-
    <think>

    </think>

    It is 4.
  expect:
    content: It is 4.

- id: think/stops-in-reasoning
  note: The model stops without closing its reasoning, which is still reasoning.
  kind: reasoning
  reasoning_parser: qwen3
  raw: |-
    <think>
    It must be 4.
  expect:
    reasoning_content: It must be 4.

- id: think/reasoning-alone
  note: The reasoning closes and no answer follows.
  kind: reasoning
  reasoning_parser: qwen3
  raw: |-
    <think>
    Nothing to say.
    </think>
  expect:
    reasoning_content: Nothing to say.

- id: think/basic-reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  kind: reasoning
  reasoning_parser: basic
  raw: |-
    <think>
    Two and two make four.
    </think>

    It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: think/deepseek_v3-reasoning-then-answer
  note: With thinking on, the prompt opens the block and the output has only the closer.
  kind: reasoning
  reasoning_parser: deepseek_v3
  starts_in_reasoning: true
  raw: Two and two.</think>It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two.

- id: think/deepseek_v3-thinking-off
  note: A parser that assumes open reasoning must obey the request's switch.
  kind: reasoning
  reasoning_parser: deepseek_v3
  raw: It is 4.
  expect:
    content: It is 4.

- id: think/two-choices
  note: With n of 2, each choice has its own reasoning state.
  kind: finish
  reasoning_parser: qwen3
  request: {n: 2}
  raw: |-
    <think>
    Easy.
    </think>

    It is 4.
  expect:
    content: It is 4.
    reasoning_content: Easy.

- id: think/answer-without-stop-token
  note: The model does not reason. The answer is content, and the stop token does not show.
  kind: special-tokens
  reasoning_parser: qwen3
  raw: It is 4.
  expect:
    content: It is 4.

- id: think/exact-text
  note: Inner whitespace, entities and characters of several bytes survive on both sides.
  kind: exact-values
  reasoning_parser: qwen3
  raw: |-
    <think>
    a < b &amp; 東京

      so 🚆
    </think>

    Use:

        x = '\n'
    Done.
  expect:
    content: |-
      Use:

          x = '\n'
      Done.
    reasoning_content: |-
      a < b &amp; 東京

        so 🚆

- id: think/opener-in-answer
  note: An opener quoted in the answer does not reopen reasoning.
  kind: markers-as-data
  reasoning_parser: qwen3
  raw: |-
    <think>
    Easy.
    </think>

    I begin with <think> each time.
  expect:
    content: I begin with <think> each time.
    reasoning_content: Easy.
  latitude: marker-in-prose

- id: think/stop-string-in-answer
  note: A stop string ends the answer and is not part of it.
  kind: request-modes
  reasoning_parser: qwen3
  request: {stop: [STOP]}
  raw: |-
    <think>
    Easy.
    </think>

    It is 4. STOP Or 5.
  expect:
    content: It is 4.
    reasoning_content: Easy.

- id: think/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  reasoning_parser: qwen3
  raw: |-
    <think>
    Easy.
    </think>

    The marker begins with <thi
  expect:
    content: The marker begins with <thi
    reasoning_content: Easy.

- id: think/cut-in-reasoning
  note: Reasoning that the limit cuts off is still reasoning.
  kind: cut-off
  reasoning_parser: qwen3
  raw: |-
    <think>
    First I need the
  finish: length
  expect:
    reasoning_content: First I need the
