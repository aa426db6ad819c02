# Composed from the format's facts: outputs that no chat template writes.

- id: kimi-think/closer-with-both-neighbours
  note: One step holds the last of the reasoning, the closer and the first of the answer.
  kind: delivery
  reasoning_parser: kimi
  raw: ◁think▷Two and two.◁/think▷It is 4.
  chunks: [◁think▷Two and, ' two.◁/think▷It', ' is 4.']
  expect:
    content: It is 4.
    reasoning_content: Two and two.

- id: kimi-think/second-closer
  note: A closer after reasoning has ended stays in the text.
  kind: malformed
  reasoning_parser: kimi
  raw: ◁think▷Easy.◁/think▷It is 4. ◁/think▷ Done.
  expect:
    content: It is 4. ◁/think▷ Done.
    reasoning_content: Easy.
  latitude: malformed

- id: kimi-think/tags-in-reasoning
  note: Things that begin like the closer do not end the reasoning.
  kind: unusual
  reasoning_parser: kimi
  raw: ◁think▷Is ◁/thing▷ or ◁ a tag?◁/think▷No.
  expect:
    content: No.
    reasoning_content: Is ◁/thing▷ or ◁ a tag?

- id: kimi-think/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  kind: reasoning
  reasoning_parser: kimi
  raw: ◁think▷Two and two make four.◁/think▷It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: kimi-think/empty-reasoning
  note: An empty reasoning block leaves no markers and does not swallow the answer.
  kind: reasoning
  reasoning_parser: kimi
  raw: ◁think▷◁/think▷It is 4.
  expect:
    content: It is 4.

- id: kimi-think/two-choices
  note: With n of 2, each choice has its own reasoning state.
  kind: finish
  reasoning_parser: kimi
  request: {n: 2}
  raw: ◁think▷Easy.◁/think▷It is 4.
  expect:
    content: It is 4.
    reasoning_content: Easy.

- id: kimi-think/answer-without-stop-token
  note: The model does not reason. The answer is content, and the stop token does not show.
  kind: special-tokens
  reasoning_parser: kimi
  raw: It is 4.
  expect:
    content: It is 4.

- id: kimi-think/exact-text
  note: Inner whitespace, entities and characters of several bytes survive on both sides.
  kind: exact-values
  reasoning_parser: kimi
  raw: |-
    ◁think▷a < b &amp; 東京

      so 🚆◁/think▷Use:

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

- id: kimi-think/opener-in-answer
  note: An opener quoted in the answer does not reopen reasoning.
  kind: markers-as-data
  reasoning_parser: kimi
  raw: ◁think▷Easy.◁/think▷I begin with ◁think▷ each time.
  expect:
    content: I begin with ◁think▷ each time.
    reasoning_content: Easy.
  latitude: marker-in-prose

- id: kimi-think/stop-string-in-answer
  note: A stop string ends the answer and is not part of it.
  kind: request-modes
  reasoning_parser: kimi
  request: {stop: [STOP]}
  raw: ◁think▷Easy.◁/think▷It is 4. STOP Or 5.
  expect:
    content: It is 4.
    reasoning_content: Easy.

- id: kimi-think/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  reasoning_parser: kimi
  raw: ◁think▷Easy.◁/think▷The marker begins with ◁
  expect:
    content: The marker begins with ◁
    reasoning_content: Easy.

- id: kimi-think/cut-in-reasoning
  note: Reasoning that the limit cuts off is still reasoning.
  kind: cut-off
  reasoning_parser: kimi
  raw: ◁think▷First I need the
  finish: length
  expect:
    reasoning_content: First I need the
