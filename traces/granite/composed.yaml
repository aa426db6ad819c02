# Composed from the format's facts: outputs that no chat template writes.

- id: granite/closer-with-both-neighbours
  note: One step holds the last of the reasoning, the closer and the first of the answer.
  kind: delivery
  reasoning_parser: granite
  raw: |-
    Here is my thought process:
    Two and two.
    Here is my response:
    It is 4.
  chunks:
  - |-
    Here is my thought process:
    Two and
  - |2-
     two.
    Here is my response:
    It
  - ' is 4.'
  expect:
    content: It is 4.
    reasoning_content: Two and two.

- id: granite/second-closer
  note: A closer after reasoning has ended stays in the text.
  kind: malformed
  reasoning_parser: granite
  raw: |-
    Here is my thought process:
    Easy.
    Here is my response:
    It is 4. Here is my response: Done.
  expect:
    content: 'It is 4. Here is my response: Done.'
    reasoning_content: Easy.
  latitude: malformed

- id: granite/contracted-markers
  note: Granite also writes its markers with Here's.
  kind: unusual
  reasoning_parser: granite
  raw: |-
    Here's my thought process:
    Easy.
    Here's my response:
    It is 4.
  expect:
    content: It is 4.
    reasoning_content: Easy.

- id: granite/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  kind: reasoning
  reasoning_parser: granite
  raw: |-
    Here is my thought process:
    Two and two make four.
    Here is my response:
    It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: granite/empty-reasoning
  note: An empty reasoning block leaves no markers and does not swallow the answer.
  kind: reasoning
  reasoning_parser: granite
  raw: |-
    Here is my thought process:

    Here is my response:
    It is 4.
  expect:
    content: It is 4.

- id: granite/two-choices
  note: With n of 2, each choice has its own reasoning state.
  kind: finish
  reasoning_parser: granite
  request: {n: 2}
  raw: |-
    Here is my thought process:
    Easy.
    Here is my response:
    It is 4.
  expect:
    content: It is 4.
    reasoning_content: Easy.

- id: granite/answer-without-stop-token
  note: The model does not reason. The answer is content, and the stop token does not show.
  kind: special-tokens
  reasoning_parser: granite
  raw: It is 4.
  expect:
    content: It is 4.

- id: granite/exact-text
  note: Inner whitespace, entities and characters of several bytes survive on both sides.
  kind: exact-values
  reasoning_parser: granite
  raw: |-
    Here is my thought process:
    a < b &amp; 東京

      so 🚆
    Here is my response:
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

- id: granite/opener-in-answer
  note: An opener quoted in the answer does not reopen reasoning.
  kind: markers-as-data
  reasoning_parser: granite
  raw: |-
    Here is my thought process:
    Easy.
    Here is my response:
    I begin with Here is my thought process: each time.
  expect:
    content: 'I begin with Here is my thought process: each time.'
    reasoning_content: Easy.
  latitude: marker-in-prose

- id: granite/stop-string-in-answer
  note: A stop string ends the answer and is not part of it.
  kind: request-modes
  reasoning_parser: granite
  request: {stop: [STOP]}
  raw: |-
    Here is my thought process:
    Easy.
    Here is my response:
    It is 4. STOP Or 5.
  expect:
    content: It is 4.
    reasoning_content: Easy.

- id: granite/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  reasoning_parser: granite
  raw: |-
    Here is my thought process:
    Easy.
    Here is my response:
    The marker begins with Here is
  expect:
    content: The marker begins with Here is
    reasoning_content: Easy.

- id: granite/cut-in-reasoning
  note: Reasoning that the limit cuts off is still reasoning.
  kind: cut-off
  reasoning_parser: granite
  raw: |-
    Here is my thought process:
    First I need the
  finish: length
  expect:
    reasoning_content: First I need the
