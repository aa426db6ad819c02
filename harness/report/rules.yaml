# When each rule holds, in the groups of docs/reference/rules.md. The HTML report shows these too.

A reply arrives:
  http-error: The status is 200, and no event carries an `error`.
  stall: The reply ends within `--request-timeout` (30 s) and 64 MB.
  reply-cut: The connection lasts to the end of the reply.
  reply-not-json: The body, or each event, is a JSON object.

It is the reply to this request:
  reply-crossed: In a replay, the reply is not the right one for another trace, with words that its own output lacks.
    Live, it holds no random word that only another request had.
  id-reused: Live, replies to different requests have different ids, and so do their calls. A call id under 16 characters
    (`call_0`), one that holds its tool's name, and an id that the request itself set are free. An id that is a small
    number (`chatcmpl-417`) may come three times by chance.

The model may write what it is trained to:
  output-forbidden: The server's grammar allows an output that the model is trained to write, and that the request allows.

It means what the model wrote:
  call-lost: Every well-formed call arrives, under its name.
  call-invented: No other call arrives, and none twice.
  call-order: Calls keep their order.
  argument-changed: Arguments are equal as JSON values. Key order, spacing and `1.0` for `1` are free; `1`, `true` and
    `"1"` differ.
  text-lost: No text or reasoning is missing, held-back text and inner whitespace included.
  text-invented: Neither holds anything that the model did not put there.
  text-misplaced: Text and reasoning are not moved into each other.
  markup-leak: No marker, stop token or call shows in text or reasoning.
  delivery-dependent: The output is not read right under one delivery and wrongly under another. It is added to the
    wrong one.
  markup-under-none: 'A call that the model wrote under `tool_choice: none` does not show in the answer.'
  edge-whitespace: Whitespace at the edges of text, and where markup was cut out, is as expected.
  empty-for-null: An unstreamed reply with no text has `null` content, not `""`.

Calls are well formed:
  call-shape: 'A call has an `id`, `type: function`, a name and string `arguments`; for a `custom` tool, that type and
    a string `input`.'
  call-index: Each call delta has an integer `index`, counting up from 0. The SDK merges calls that share one, and raises
    on the rest.
  call-field-repeated: A call's id and name are sent once. The SDK joins copies.
  call-type-null: 'No later delta has `"type": null`, on which the SDK raises.'
  arguments-not-json: The joined arguments are a JSON object. Under `length` the last call may be partial, if the model
    left it so.
  call-id-reused: Ids are unique within a choice.
  call-id-replaced: An id that the model needs back (Kimi's `functions.NAME:N`) survives, unless a latitude let the
    server drop a call.
  tool-choice: '`none` gives no call, `required` at least one, and a named function that one. `allowed_tools` gives
    calls only to those listed, and at least one in its `required` mode.'
  parallel-calls: '`parallel_tool_calls: false` gives at most one call.'

The reply is well formed:
  stream-content-type: 'A stream has `Content-Type: text/event-stream`. Without it, browsers'' `EventSource` refuses
    it and proxies may buffer it.'
  reply-shape: Each chunk or body has `id`, the right `object`, `created`, `model` and `choices`. If reasoning comes
    under both names, they agree.
  reply-id-changed: All chunks have one `id`.
  choice-index: There are `n` choices, numbered from 0. Each is judged on its own.
  role-repeated: '`role` is sent once. The SDK joins copies.'
  role-missing: '`role: assistant` is sent.'
  done-missing: A stream ends with `[DONE]`.
  finish-count: Each choice finishes exactly once, with nothing after it.
  finish-reason: It is `length` when, and only when, the engine cut the output. Otherwise it is `tool_calls` with calls
    and `stop` without.
  usage: '`include_usage` adds a last chunk with empty `choices`, and totals add up.'
  reasoning-field: Reasoning comes under the name given to `--reasoning-field`.
  sdk-disagrees: The SDK reads the bytes without raising, and gets the same content, calls and finish.

The request reaches the prompt:
  request-refused: A valid request reaches the engine, even with past `arguments` that are not JSON, which the API
    describes as possible.
  tool-lost: Every tool that the model may call reaches the prompt.
  tool-invented: No other tool reaches the prompt, and none twice.
  schema-changed: Each tool's description and parameters are the same JSON.
  past-call-lost: Every past call reaches the prompt, under its name.
  past-argument-changed: A past call's arguments are the same JSON.
  result-lost: Every result reaches the prompt.
  result-changed: A result has the same text, and answers the same call.
  past-text-lost: Every message's text reaches the prompt.
  past-text-changed: A message's text is unchanged.
  past-reasoning-lost: Reasoning since the last user message is given, if sent under the name that the server itself
    uses.
  past-reasoning-changed: Past reasoning is unchanged.
  history-invented: No text, call or result is added.
  history-moved: Each text, call and result keeps its role and its order.
  bos-doubled: With a real template, the prompt begins with no second BOS token that the template does not write.
  turn-changed: The prompt ends as the thinking switch or `continue_final_message` asks.
  tools-narrowed: Tools that `tool_choice` rules out are still given.
  history-respelled: Nothing is joined, trimmed, split or given another id, `developer` stays `developer`, and arguments
    come as an object.
  tool-respelled: 'A tool gains no default, such as `"strict": false`, and its keys keep their order.'
  prompt-respelled: With a real template, the prompt has the bytes and the tokens of the template's own rendering.

Events, through Responses and Messages:
  event-order: The opening event comes first, and each item or block is opened once, before its deltas, and closed once,
    after them, unless it was cut off.
  event-index: Items or blocks count up from 0, and each event points at its own.
  event-missing: What the token limit cut off is closed too, though Messages may leave a call open. Through Responses,
    text comes in deltas, and each part has its `.done` events.

Through Responses:
  deltas-disagree: Deltas add up to what the stream says of the finished item.
  item-status: A call that was cut off is not `completed`, and one that another call or text follows is not
    `incomplete` or `in_progress`. A `completed` response has no such call, and no `incomplete` item.
  final-calls: The final response has the stream's calls, equal as JSON values. One that was cut off may be left out.
  final-text: The final response has the stream's text and reasoning, apart from whitespace.
  call-id-changed: A call has one `call_id` throughout. A result is matched to its call by nothing else.
  finish-event: 'The last event is named after the status: a cut ends with `response.incomplete`.'
  final-items: The final response repeats the items with their ids, order and spacing.
  sequence-number: Each event has a `sequence_number`, and they rise.
  event-name: Each `event:` line is the event's `type`. The SDK reads only the latter.

Through Messages:
  blocks-overlap: A block is closed before the next is opened.
  stop-sequence: If a stop sequence ended the output, `stop_reason` says so and `stop_sequence` names it.
  signature-missing: A thinking block has a `signature`.
  call-id-pattern: An id that the server makes has only letters, digits, `_` and `-`.
