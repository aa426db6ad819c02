# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: minimax-m3/member-named-like-its-parent
  note: The first closing tag of that name ends the member, and not the object.
  kind: unusual
  tool_parser: minimax_m3
  reasoning_parser: minimax_m3
  tools:
  - type: function
    function:
      name: f
      parameters:
        type: object
        properties: {n: {type: object, properties: {n: {type: string}, a: {type: string}}}}
  starts_in_reasoning: false
  raw: |-
    </mm:think>]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="f">]<]minimax[>[<n>]<]minimax[>[<n>x]<]minimax[>[</n>]<]minimax[>[<a>x]<]minimax[>[</a>]<]minimax[>[</n>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
  expect:
    tool_calls:
    - {name: f, arguments: {n: {n: x, a: x}}}

- id: minimax-m3/closer-and-half-an-opener-in-one-step
  note: The step that declines to reason may end in a character that could begin a reasoning marker.
  kind: delivery
  tool_parser: minimax_m3
  reasoning_parser: minimax_m3
  tools:
  - {type: function, function: {name: f, parameters: {type: object, properties: {}}}}
  starts_in_reasoning: false
  raw: |-
    </mm:think>]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="f">]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
  chunks:
  - </mm:think>]<]minimax[>[<
  - "tool_call>\n]<]minimax[>[<invoke name=\"f\">]<]minimax[>[</invoke>\n]<]minimax[>[</tool_call>"
  expect:
    tool_calls:
    - {name: f, arguments: {}}
