openapi: 3.1.0
info:
  title: Referee
  version: 1.2.0
  description: 'Board-game rules as a service. Send a state and an action, and get the next state.


    Seats count from 0. Unknown fields in a request are refused, and an optional field that is null

    counts as left out. Answers may gain fields, event types, codes and statuses. A game''s states, views

    and actions are fixed by its `version`.'
paths:
  /v1/games:
    get:
      operationId: list_games
      tags:
      - service
      summary: List the games
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '401':
          $ref: '#/components/responses/Problem401'
  /v1/games/bristol-1350:
    get:
      operationId: bristol_1350_about
      tags:
      - bristol_1350
      summary: Describe it
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350GameDetails'
        '401':
          $ref: '#/components/responses/Problem401'
        '422':
          $ref: '#/components/responses/Problem422'
      parameters:
      - name: version
        in: query
        description: The version to describe. Left out, 1.
        schema:
          type: integer
          enum:
          - 1
  /v1/games/bristol-1350/setup:
    post:
      operationId: bristol_1350_setup
      tags:
      - bristol_1350
      summary: Shuffle and deal a new game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SetupRequest'
            examples:
              example:
                value:
                  players: 4
                  seed: example
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Position'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/legal-actions:
    post:
      operationId: bristol_1350_legal_actions
      tags:
      - bristol_1350
      summary: List the legal actions
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350LegalActionsRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seat: 2
              view:
                value:
                  view:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    seat: 2
                    gate: 17
                    pawns:
                    - character: sheriff
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: friar
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: mason
                      ghost: false
                      symptoms:
                      - 3
                      - 2
                      plagued: false
                      remedies:
                      - arsenic/whip
                      remedy_count: 1
                    - character: chandler
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched_count: 0
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched_count: 0
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched_count: 0
                    symptom_deck_count: 24
                    symptom_discard_count: 0
                    remedy_deck_count: 23
                  seat: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Choices'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/validate:
    post:
      operationId: bristol_1350_validate
      tags:
      - bristol_1350
      summary: Check an action without taking it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350ValidateRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  action:
                    type: reroll
                    dice:
                    - 0
                    - 1
              view:
                value:
                  view:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    seat: 2
                    gate: 17
                    pawns:
                    - character: sheriff
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: friar
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: mason
                      ghost: false
                      symptoms:
                      - 3
                      - 2
                      plagued: false
                      remedies:
                      - arsenic/whip
                      remedy_count: 1
                    - character: chandler
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched_count: 0
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched_count: 0
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched_count: 0
                    symptom_deck_count: 24
                    symptom_discard_count: 0
                    remedy_deck_count: 23
                  action:
                    type: reroll
                    dice:
                    - 0
                    - 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Verdict'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/apply:
    post:
      operationId: bristol_1350_apply
      tags:
      - bristol_1350
      summary: Take an action
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350ApplyRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  action:
                    type: reroll
                    dice:
                    - 0
                    - 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Position'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/view:
    post:
      operationId: bristol_1350_view
      tags:
      - bristol_1350
      summary: Show what one seat sees
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350ViewRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seat: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SeatView'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/replay:
    post:
      operationId: bristol_1350_replay
      tags:
      - bristol_1350
      summary: Take a list of actions, from a state or from a seed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350ReplayRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  actions:
                  - type: reroll
                    dice:
                    - 0
                    - 1
              players:
                value:
                  players: 4
                  seed: example
                  actions:
                  - type: reroll
                    dice:
                    - 0
                    - 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Position'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/render:
    post:
      operationId: bristol_1350_render
      tags:
      - bristol_1350
      summary: Draw what one seat sees, or put it in words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350RenderRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seat: 2
              view:
                value:
                  view:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    seat: 2
                    gate: 17
                    pawns:
                    - character: sheriff
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: friar
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: mason
                      ghost: false
                      symptoms:
                      - 3
                      - 2
                      plagued: false
                      remedies:
                      - arsenic/whip
                      remedy_count: 1
                    - character: chandler
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched_count: 0
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched_count: 0
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched_count: 0
                    symptom_deck_count: 24
                    symptom_discard_count: 0
                    remedy_deck_count: 23
                  seat: 2
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
            text/*:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/describe:
    post:
      operationId: bristol_1350_describe
      tags:
      - bristol_1350
      summary: Put a seat's moves and log into words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350DescribeRequest'
            examples:
              view:
                value:
                  view:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    seat: 2
                    gate: 17
                    pawns:
                    - character: sheriff
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: friar
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: mason
                      ghost: false
                      symptoms:
                      - 3
                      - 2
                      plagued: false
                      remedies:
                      - arsenic/whip
                      remedy_count: 1
                    - character: chandler
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched_count: 0
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched_count: 0
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched_count: 0
                    symptom_deck_count: 24
                    symptom_discard_count: 0
                    remedy_deck_count: 23
                  seat: 2
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  actions:
                  - type: reroll
                    dice:
                    - 0
                    - 1
                  seat: 2
              players:
                value:
                  players: 4
                  seed: example
                  actions:
                  - type: reroll
                    dice:
                    - 0
                    - 1
                  seat: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Description'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/ai/move:
    post:
      operationId: bristol_1350_ai_move
      tags:
      - bristol_1350
      summary: Ask a bot for a move
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350AiMoveRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seed: example
                  budget:
                    iterations: 200
              view:
                value:
                  view:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    seat: 2
                    gate: 17
                    pawns:
                    - character: sheriff
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: friar
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    - character: mason
                      ghost: false
                      symptoms:
                      - 3
                      - 2
                      plagued: false
                      remedies:
                      - arsenic/whip
                      remedy_count: 1
                    - character: chandler
                      ghost: false
                      symptoms: null
                      plagued: null
                      remedies: null
                      remedy_count: 1
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched_count: 0
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched_count: 0
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched_count: 0
                    symptom_deck_count: 24
                    symptom_discard_count: 0
                    remedy_deck_count: 23
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350MoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_move_job:
              operationId: bristol_1350_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350MoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_move_job:
              operationId: bristol_1350_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/ai/move/{id}:
    get:
      operationId: bristol_1350_ai_move_job
      tags:
      - bristol_1350
      summary: Read a job of `ai/move`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350MoveJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/bristol-1350/ai/batch:
    post:
      operationId: bristol_1350_ai_batch
      tags:
      - bristol_1350
      summary: Ask for many moves; `level`, `seed` and `budget` are their defaults
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350AiBatchRequest'
            examples:
              example:
                value:
                  requests:
                  - state:
                      game: bristol-1350
                      version: 1
                      players: 4
                      options:
                        ruleset: basic
                      round: 1
                      first: 2
                      turn: 2
                      phase: action
                      pending: {}
                      dice:
                      - cart: birch
                        face: apple
                        locked: false
                      - cart: oak
                        face: apple
                        locked: false
                      - cart: cedar
                        face: apple
                        locked: false
                      - cart: cedar
                        face: apple
                        locked: false
                      - cart: oak
                        face: apple
                        locked: false
                      - cart: cedar
                        face: rat
                        locked: false
                      remedy_discard: []
                      last_round: null
                      outcome: null
                      memory:
                      - type: deal
                        round: 1
                      pawns:
                      - character: sheriff
                        symptoms:
                        - 1
                        - 3
                        remedies:
                        - arsenic/whip
                        plagued: false
                      - character: friar
                        symptoms:
                        - 1
                        - 2
                        remedies:
                        - arsenic/leeches
                        plagued: false
                      - character: mason
                        symptoms:
                        - 3
                        - 2
                        remedies:
                        - arsenic/whip
                        plagued: false
                      - character: chandler
                        symptoms:
                        - 1
                        - 1
                        remedies:
                        - emeralds/leeches
                        plagued: false
                      carts:
                      - name: birch
                        space: 1
                        riders:
                        - 2
                        - 3
                        leeched: []
                      - name: cedar
                        space: 1
                        riders:
                        - 0
                        leeched: []
                      - name: oak
                        space: 1
                        riders:
                        - 1
                        leeched: []
                      symptom_deck:
                      - 4
                      - 2
                      - 2
                      - 4
                      - 4
                      - 3
                      - 4
                      - 2
                      - 4
                      - 3
                      - 4
                      - 4
                      - 2
                      - 2
                      - 3
                      - 4
                      - 1
                      - 4
                      - 3
                      - 1
                      - 1
                      - 4
                      - 4
                      - 4
                      symptom_discard: []
                      remedy_deck:
                      - emeralds/pomander
                      - chicken/leeches
                      - arsenic/pomander
                      - arsenic/whip
                      - chicken/whip
                      - emeralds/leeches
                      - chicken/pomander
                      - chicken/pomander
                      - chicken/whip
                      - chicken/leeches
                      - emeralds/whip
                      - chicken/whip
                      - chicken/leeches
                      - arsenic/pomander
                      - emeralds/leeches
                      - chicken/pomander
                      - arsenic/leeches
                      - arsenic/leeches
                      - emeralds/whip
                      - emeralds/pomander
                      - arsenic/pomander
                      - emeralds/pomander
                      - emeralds/whip
                      infected_rounds: 0
                      rng: 6a7be1b0e69a1e4c2ae625323a95e614
                    level: easy
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350BatchJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_batch_job:
              operationId: bristol_1350_ai_batch_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350BatchJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_batch_job:
              operationId: bristol_1350_ai_batch_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/ai/batch/{id}:
    get:
      operationId: bristol_1350_ai_batch_job
      tags:
      - bristol_1350
      summary: Read a job of `ai/batch`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350BatchJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/bristol-1350/ai/simulate:
    post:
      operationId: bristol_1350_ai_simulate
      tags:
      - bristol_1350
      summary: Let bots play whole games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350AiSimulateRequest'
            examples:
              players:
                value:
                  players: 4
                  levels:
                  - easy
                  - easy
                  - easy
                  - easy
                  games: 10
                  seed: example
                  budget:
                    iterations: 200
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  levels:
                  - easy
                  - easy
                  - easy
                  - easy
                  games: 10
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SimulationJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_simulate_job:
              operationId: bristol_1350_ai_simulate_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SimulationJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_simulate_job:
              operationId: bristol_1350_ai_simulate_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/ai/simulate/{id}:
    get:
      operationId: bristol_1350_ai_simulate_job
      tags:
      - bristol_1350
      summary: Read a job of `ai/simulate`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SimulationJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/bristol-1350/ai/review:
    post:
      operationId: bristol_1350_ai_review
      tags:
      - bristol_1350
      summary: Say what each decision of a game cost
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350AiReviewRequest'
            examples:
              state:
                value:
                  state:
                    game: bristol-1350
                    version: 1
                    players: 4
                    options:
                      ruleset: basic
                    round: 1
                    first: 2
                    turn: 2
                    phase: action
                    pending: {}
                    dice:
                    - cart: birch
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: cedar
                      face: apple
                      locked: false
                    - cart: oak
                      face: apple
                      locked: false
                    - cart: cedar
                      face: rat
                      locked: false
                    remedy_discard: []
                    last_round: null
                    outcome: null
                    memory:
                    - type: deal
                      round: 1
                    pawns:
                    - character: sheriff
                      symptoms:
                      - 1
                      - 3
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: friar
                      symptoms:
                      - 1
                      - 2
                      remedies:
                      - arsenic/leeches
                      plagued: false
                    - character: mason
                      symptoms:
                      - 3
                      - 2
                      remedies:
                      - arsenic/whip
                      plagued: false
                    - character: chandler
                      symptoms:
                      - 1
                      - 1
                      remedies:
                      - emeralds/leeches
                      plagued: false
                    carts:
                    - name: birch
                      space: 1
                      riders:
                      - 2
                      - 3
                      leeched: []
                    - name: cedar
                      space: 1
                      riders:
                      - 0
                      leeched: []
                    - name: oak
                      space: 1
                      riders:
                      - 1
                      leeched: []
                    symptom_deck:
                    - 4
                    - 2
                    - 2
                    - 4
                    - 4
                    - 3
                    - 4
                    - 2
                    - 4
                    - 3
                    - 4
                    - 4
                    - 2
                    - 2
                    - 3
                    - 4
                    - 1
                    - 4
                    - 3
                    - 1
                    - 1
                    - 4
                    - 4
                    - 4
                    symptom_discard: []
                    remedy_deck:
                    - emeralds/pomander
                    - chicken/leeches
                    - arsenic/pomander
                    - arsenic/whip
                    - chicken/whip
                    - emeralds/leeches
                    - chicken/pomander
                    - chicken/pomander
                    - chicken/whip
                    - chicken/leeches
                    - emeralds/whip
                    - chicken/whip
                    - chicken/leeches
                    - arsenic/pomander
                    - emeralds/leeches
                    - chicken/pomander
                    - arsenic/leeches
                    - arsenic/leeches
                    - emeralds/whip
                    - emeralds/pomander
                    - arsenic/pomander
                    - emeralds/pomander
                    - emeralds/whip
                    infected_rounds: 0
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  actions:
                  - type: reroll
                    dice:
                    - 0
                    - 1
                  seat: 2
                  budget:
                    iterations: 200
              players:
                value:
                  players: 4
                  seed: example
                  actions:
                  - type: reroll
                    dice:
                    - 0
                    - 1
                  seat: 2
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350ReviewJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_review_job:
              operationId: bristol_1350_ai_review_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350ReviewJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_ai_review_job:
              operationId: bristol_1350_ai_review_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/ai/review/{id}:
    get:
      operationId: bristol_1350_ai_review_job
      tags:
      - bristol_1350
      summary: Read a job of `ai/review`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350ReviewJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/bristol-1350/sealed/setup:
    post:
      operationId: bristol_1350_sealed_setup
      tags:
      - bristol_1350
      summary: Deal a game that phones can carry
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedSetupRequest'
            examples:
              example:
                value:
                  players: 4
                  bots:
                  - seat: 1
                    level: easy
                  - seat: 2
                    level: easy
                  - seat: 3
                    level: easy
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SealedPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/view:
    post:
      operationId: bristol_1350_sealed_view
      tags:
      - bristol_1350
      summary: Show what the caller sees
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedViewRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SealedPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/legal-actions:
    post:
      operationId: bristol_1350_sealed_legal_actions
      tags:
      - bristol_1350
      summary: List the caller's legal actions
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedLegalActionsRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SealedChoices'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/validate:
    post:
      operationId: bristol_1350_sealed_validate
      tags:
      - bristol_1350
      summary: Check an action without taking it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedValidateRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
                  action:
                    type: reroll
                    dice:
                    - 0
                    - 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Verdict'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/apply:
    post:
      operationId: bristol_1350_sealed_apply
      tags:
      - bristol_1350
      summary: Take an action
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedApplyRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
                  action:
                    type: reroll
                    dice:
                    - 0
                    - 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SealedPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/render:
    post:
      operationId: bristol_1350_sealed_render
      tags:
      - bristol_1350
      summary: Draw what the caller sees, or put it in words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedRenderRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
            text/*:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/describe:
    post:
      operationId: bristol_1350_sealed_describe
      tags:
      - bristol_1350
      summary: Put the caller's moves and log into words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedDescribeRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Description'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/ai/move:
    post:
      operationId: bristol_1350_sealed_ai_move
      tags:
      - bristol_1350
      summary: Ask a bot for the caller's move
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedAiMoveRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350MoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_sealed_ai_move_job:
              operationId: bristol_1350_sealed_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350MoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_sealed_ai_move_job:
              operationId: bristol_1350_sealed_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/ai/move/{id}:
    get:
      operationId: bristol_1350_sealed_ai_move_job
      tags:
      - bristol_1350
      summary: Read a job of `sealed/ai/move`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350MoveJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/bristol-1350/sealed/ai/play:
    post:
      operationId: bristol_1350_sealed_ai_play
      tags:
      - bristol_1350
      summary: Make the moves due from bots or a late seat
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedAiPlayRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SealedPositionJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_sealed_ai_play_job:
              operationId: bristol_1350_sealed_ai_play_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SealedPositionJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            bristol_1350_sealed_ai_play_job:
              operationId: bristol_1350_sealed_ai_play_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/ai/play/{id}:
    get:
      operationId: bristol_1350_sealed_ai_play_job
      tags:
      - bristol_1350
      summary: Read a job of `sealed/ai/play`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350SealedPositionJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/bristol-1350/sealed/invite:
    post:
      operationId: bristol_1350_sealed_invite
      tags:
      - bristol_1350
      summary: Open a table, and get the code to join it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedInviteRequest'
            examples:
              example:
                value:
                  players: 4
                  bots:
                  - seat: 1
                    level: easy
                  - seat: 2
                    level: easy
                  - seat: 3
                    level: easy
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Invitation'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/join:
    post:
      operationId: bristol_1350_sealed_join
      tags:
      - bristol_1350
      summary: Take a seat; the last one deals the game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedJoinRequest'
            examples:
              example:
                value:
                  join_code: YOUR-JOIN-CODE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350JoinedSeat'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/sync:
    post:
      operationId: bristol_1350_sealed_sync
      tags:
      - bristol_1350
      summary: Wait for what is new in a game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedSyncRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/reveal:
    post:
      operationId: bristol_1350_sealed_reveal
      tags:
      - bristol_1350
      summary: Get the seed and the actions of an ended game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedRevealRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Story'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/start:
    post:
      operationId: bristol_1350_sealed_start
      tags:
      - bristol_1350
      summary: Put bots in the free seats, and deal
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedStartRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/remove:
    post:
      operationId: bristol_1350_sealed_remove
      tags:
      - bristol_1350
      summary: Free a seat, or after the deal, resign it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedRemoveRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
                  seat: 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/cancel:
    post:
      operationId: bristol_1350_sealed_cancel
      tags:
      - bristol_1350
      summary: End a table with no result
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedCancelRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/leave:
    post:
      operationId: bristol_1350_sealed_leave
      tags:
      - bristol_1350
      summary: Hand your seat to a bot, or before the deal, free it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedLeaveRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/return:
    post:
      operationId: bristol_1350_sealed_return
      tags:
      - bristol_1350
      summary: Take your seat back
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedReturnRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/resign:
    post:
      operationId: bristol_1350_sealed_resign
      tags:
      - bristol_1350
      summary: Leave for good
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedResignRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/bristol-1350/sealed/rekey:
    post:
      operationId: bristol_1350_sealed_rekey
      tags:
      - bristol_1350
      summary: Give a seat a new key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bristol1350SealedRekeyRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
                  seat: 0
                  seat_key_hash: '0000000000000000000000000000000000000000000000000000000000000000'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bristol1350Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic:
    get:
      operationId: epidemic_about
      tags:
      - epidemic
      summary: Describe it
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicGameDetails'
        '401':
          $ref: '#/components/responses/Problem401'
        '422':
          $ref: '#/components/responses/Problem422'
      parameters:
      - name: version
        in: query
        description: The version to describe. Left out, 1.
        schema:
          type: integer
          enum:
          - 1
  /v1/games/epidemic/setup:
    post:
      operationId: epidemic_setup
      tags:
      - epidemic
      summary: Shuffle and deal a new game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSetupRequest'
            examples:
              example:
                value:
                  players: 4
                  seed: example
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/legal-actions:
    post:
      operationId: epidemic_legal_actions
      tags:
      - epidemic
      summary: List the legal actions
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicLegalActionsRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seat: 0
              view:
                value:
                  view:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    supply: 8
                    mutation_level: 0
                    bonuses:
                    - 0
                    - 1
                    - 1
                    - 2
                    - 2
                  seat: 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicChoices'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/validate:
    post:
      operationId: epidemic_validate
      tags:
      - epidemic
      summary: Check an action without taking it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicValidateRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  action:
                    type: infection
              view:
                value:
                  view:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    supply: 8
                    mutation_level: 0
                    bonuses:
                    - 0
                    - 1
                    - 1
                    - 2
                    - 2
                  action:
                    type: infection
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicVerdict'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/apply:
    post:
      operationId: epidemic_apply
      tags:
      - epidemic
      summary: Take an action
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicApplyRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  action:
                    type: infection
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/view:
    post:
      operationId: epidemic_view
      tags:
      - epidemic
      summary: Show what one seat sees
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicViewRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seat: 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSeatView'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/replay:
    post:
      operationId: epidemic_replay
      tags:
      - epidemic
      summary: Take a list of actions, from a state or from a seed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicReplayRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  actions:
                  - type: infection
              players:
                value:
                  players: 4
                  seed: example
                  actions:
                  - type: infection
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/render:
    post:
      operationId: epidemic_render
      tags:
      - epidemic
      summary: Draw what one seat sees, or put it in words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicRenderRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seat: 0
              view:
                value:
                  view:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    supply: 8
                    mutation_level: 0
                    bonuses:
                    - 0
                    - 1
                    - 1
                    - 2
                    - 2
                  seat: 0
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
            text/*:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/describe:
    post:
      operationId: epidemic_describe
      tags:
      - epidemic
      summary: Put a seat's moves and log into words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicDescribeRequest'
            examples:
              view:
                value:
                  view:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    supply: 8
                    mutation_level: 0
                    bonuses:
                    - 0
                    - 1
                    - 1
                    - 2
                    - 2
                  seat: 0
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  actions:
                  - type: infection
                  seat: 0
              players:
                value:
                  players: 4
                  seed: example
                  actions:
                  - type: infection
                  seat: 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicDescription'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/ai/move:
    post:
      operationId: epidemic_ai_move
      tags:
      - epidemic
      summary: Ask a bot for a move
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicAiMoveRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  seed: example
                  budget:
                    iterations: 200
              view:
                value:
                  view:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    supply: 8
                    mutation_level: 0
                    bonuses:
                    - 0
                    - 1
                    - 1
                    - 2
                    - 2
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicMoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_move_job:
              operationId: epidemic_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicMoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_move_job:
              operationId: epidemic_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/ai/move/{id}:
    get:
      operationId: epidemic_ai_move_job
      tags:
      - epidemic
      summary: Read a job of `ai/move`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicMoveJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/epidemic/ai/batch:
    post:
      operationId: epidemic_ai_batch
      tags:
      - epidemic
      summary: Ask for many moves; `level`, `seed` and `budget` are their defaults
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicAiBatchRequest'
            examples:
              example:
                value:
                  requests:
                  - state:
                      game: epidemic
                      version: 1
                      players: 4
                      options: {}
                      row:
                      - card: infection
                        tokens: 0
                      - card: treatment
                        tokens: 0
                      - card: research
                        tokens: 0
                      - card: mutation
                        tokens: 0
                      - card: event
                        tokens: 0
                      infected:
                      - 9
                      - 10
                      - 11
                      - 12
                      - 13
                      - 14
                      - 15
                      specialists: 1
                      research: 0
                      mutation: 0
                      turn: 0
                      outcome: null
                      rng: 6a7be1b0e69a1e4c2ae625323a95e614
                    level: easy
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicBatchJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_batch_job:
              operationId: epidemic_ai_batch_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicBatchJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_batch_job:
              operationId: epidemic_ai_batch_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/ai/batch/{id}:
    get:
      operationId: epidemic_ai_batch_job
      tags:
      - epidemic
      summary: Read a job of `ai/batch`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicBatchJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/epidemic/ai/simulate:
    post:
      operationId: epidemic_ai_simulate
      tags:
      - epidemic
      summary: Let bots play whole games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicAiSimulateRequest'
            examples:
              players:
                value:
                  players: 4
                  levels:
                  - easy
                  - easy
                  - easy
                  - easy
                  games: 10
                  seed: example
                  budget:
                    iterations: 200
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  levels:
                  - easy
                  - easy
                  - easy
                  - easy
                  games: 10
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSimulationJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_simulate_job:
              operationId: epidemic_ai_simulate_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSimulationJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_simulate_job:
              operationId: epidemic_ai_simulate_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/ai/simulate/{id}:
    get:
      operationId: epidemic_ai_simulate_job
      tags:
      - epidemic
      summary: Read a job of `ai/simulate`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSimulationJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/epidemic/ai/review:
    post:
      operationId: epidemic_ai_review
      tags:
      - epidemic
      summary: Say what each decision of a game cost
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicAiReviewRequest'
            examples:
              state:
                value:
                  state:
                    game: epidemic
                    version: 1
                    players: 4
                    options: {}
                    row:
                    - card: infection
                      tokens: 0
                    - card: treatment
                      tokens: 0
                    - card: research
                      tokens: 0
                    - card: mutation
                      tokens: 0
                    - card: event
                      tokens: 0
                    infected:
                    - 9
                    - 10
                    - 11
                    - 12
                    - 13
                    - 14
                    - 15
                    specialists: 1
                    research: 0
                    mutation: 0
                    turn: 0
                    outcome: null
                    rng: 6a7be1b0e69a1e4c2ae625323a95e614
                  actions:
                  - type: infection
                  seat: 0
                  budget:
                    iterations: 200
              players:
                value:
                  players: 4
                  seed: example
                  actions:
                  - type: infection
                  seat: 0
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicReviewJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_review_job:
              operationId: epidemic_ai_review_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicReviewJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_ai_review_job:
              operationId: epidemic_ai_review_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/ai/review/{id}:
    get:
      operationId: epidemic_ai_review_job
      tags:
      - epidemic
      summary: Read a job of `ai/review`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicReviewJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/epidemic/sealed/setup:
    post:
      operationId: epidemic_sealed_setup
      tags:
      - epidemic
      summary: Deal a game that phones can carry
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedSetupRequest'
            examples:
              example:
                value:
                  players: 4
                  bots:
                  - seat: 1
                    level: easy
                  - seat: 2
                    level: easy
                  - seat: 3
                    level: easy
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSealedPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/view:
    post:
      operationId: epidemic_sealed_view
      tags:
      - epidemic
      summary: Show what the caller sees
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedViewRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSealedPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/legal-actions:
    post:
      operationId: epidemic_sealed_legal_actions
      tags:
      - epidemic
      summary: List the caller's legal actions
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedLegalActionsRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSealedChoices'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/validate:
    post:
      operationId: epidemic_sealed_validate
      tags:
      - epidemic
      summary: Check an action without taking it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedValidateRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
                  action:
                    type: infection
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicVerdict'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/apply:
    post:
      operationId: epidemic_sealed_apply
      tags:
      - epidemic
      summary: Take an action
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedApplyRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
                  action:
                    type: infection
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSealedPosition'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/render:
    post:
      operationId: epidemic_sealed_render
      tags:
      - epidemic
      summary: Draw what the caller sees, or put it in words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedRenderRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
            text/*:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/describe:
    post:
      operationId: epidemic_sealed_describe
      tags:
      - epidemic
      summary: Put the caller's moves and log into words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedDescribeRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicDescription'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/ai/move:
    post:
      operationId: epidemic_sealed_ai_move
      tags:
      - epidemic
      summary: Ask a bot for the caller's move
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedAiMoveRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
                  seed: example
                  budget:
                    iterations: 200
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicMoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_sealed_ai_move_job:
              operationId: epidemic_sealed_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicMoveJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_sealed_ai_move_job:
              operationId: epidemic_sealed_ai_move_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/ai/move/{id}:
    get:
      operationId: epidemic_sealed_ai_move_job
      tags:
      - epidemic
      summary: Read a job of `sealed/ai/move`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicMoveJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/epidemic/sealed/ai/play:
    post:
      operationId: epidemic_sealed_ai_play
      tags:
      - epidemic
      summary: Make the moves due from bots or a late seat
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedAiPlayRequest'
            examples:
              sealed_state:
                value:
                  sealed_state: YOUR-SEALED-STATE
                  seat_key: YOUR-SEAT-KEY
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      - name: Idempotency-Key
        in: header
        description: A retry with the same key and body gets the same job.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSealedPositionJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_sealed_ai_play_job:
              operationId: epidemic_sealed_ai_play_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '202':
          description: The job was accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSealedPositionJob'
          headers:
            Location:
              description: The job's URL.
              required: true
              schema:
                type: string
          links:
            epidemic_sealed_ai_play_job:
              operationId: epidemic_sealed_ai_play_job
              parameters:
                id: $response.body#/id
            read_job:
              operationId: read_job
              parameters:
                id: $response.body#/id
            cancel_job:
              operationId: cancel_job
              parameters:
                id: $response.body#/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/ai/play/{id}:
    get:
      operationId: epidemic_sealed_ai_play_job
      tags:
      - epidemic
      summary: Read a job of `sealed/ai/play`
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicSealedPositionJob'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/games/epidemic/sealed/invite:
    post:
      operationId: epidemic_sealed_invite
      tags:
      - epidemic
      summary: Open a table, and get the code to join it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedInviteRequest'
            examples:
              example:
                value:
                  players: 4
                  bots:
                  - seat: 1
                    level: easy
                  - seat: 2
                    level: easy
                  - seat: 3
                    level: easy
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicInvitation'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/join:
    post:
      operationId: epidemic_sealed_join
      tags:
      - epidemic
      summary: Take a seat; the last one deals the game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedJoinRequest'
            examples:
              example:
                value:
                  join_code: YOUR-JOIN-CODE
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicJoinedSeat'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/sync:
    post:
      operationId: epidemic_sealed_sync
      tags:
      - epidemic
      summary: Wait for what is new in a game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedSyncRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/reveal:
    post:
      operationId: epidemic_sealed_reveal
      tags:
      - epidemic
      summary: Get the seed and the actions of an ended game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedRevealRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicStory'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/start:
    post:
      operationId: epidemic_sealed_start
      tags:
      - epidemic
      summary: Put bots in the free seats, and deal
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedStartRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/remove:
    post:
      operationId: epidemic_sealed_remove
      tags:
      - epidemic
      summary: Free a seat, or after the deal, resign it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedRemoveRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
                  seat: 0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/cancel:
    post:
      operationId: epidemic_sealed_cancel
      tags:
      - epidemic
      summary: End a table with no result
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedCancelRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/leave:
    post:
      operationId: epidemic_sealed_leave
      tags:
      - epidemic
      summary: Hand your seat to a bot, or before the deal, free it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedLeaveRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/return:
    post:
      operationId: epidemic_sealed_return
      tags:
      - epidemic
      summary: Take your seat back
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedReturnRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/resign:
    post:
      operationId: epidemic_sealed_resign
      tags:
      - epidemic
      summary: Leave for good
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedResignRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/epidemic/sealed/rekey:
    post:
      operationId: epidemic_sealed_rekey
      tags:
      - epidemic
      summary: Give a seat a new key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EpidemicSealedRekeyRequest'
            examples:
              example:
                value:
                  game_id: '00000000000000000000000000000000'
                  seat_key: YOUR-SEAT-KEY
                  seat: 0
                  seat_key_hash: '0000000000000000000000000000000000000000000000000000000000000000'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EpidemicUpdate'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/jobs/{id}:
    get:
      operationId: read_job
      tags:
      - jobs
      summary: Read a job
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
        example: 10
  /v1/jobs/{id}/cancel:
    post:
      operationId: cancel_job
      tags:
      - jobs
      summary: Stop a job
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
  /v1/limits:
    get:
      operationId: limits
      tags:
      - service
      summary: Every limit in force
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Limits'
        '401':
          $ref: '#/components/responses/Problem401'
  /healthz:
    get:
      operationId: health
      tags:
      - health
      summary: Are the rules served?
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: readiness
      tags:
      - health
      summary: Is the AI served too?
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
        '503':
          $ref: '#/components/responses/Problem503'
webhooks:
  game.started:
    post:
      operationId: game_started
      summary: An invited game was dealt.
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        description: Signed as Standard Webhooks 1.0 says.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableStartedWebhook'
      responses:
        2XX:
          description: Taken. After any other, it is sent again.
  game.turn:
    post:
      operationId: game_turn
      summary: The decision passed to a person from another seat, or from the deal.
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        description: Signed as Standard Webhooks 1.0 says.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableTurnWebhook'
      responses:
        2XX:
          description: Taken. After any other, it is sent again.
  game.ended:
    post:
      operationId: game_ended
      summary: An invited game ended, or was cancelled.
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        description: Signed as Standard Webhooks 1.0 says.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableEndedWebhook'
      responses:
        2XX:
          description: Taken. After any other, it is sent again.
  job.ended:
    post:
      operationId: job_ended
      summary: A batch, simulation or review ended.
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        description: Signed as Standard Webhooks 1.0 says.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JobEndedWebhook'
      responses:
        2XX:
          description: Taken. After any other, it is sent again.
security:
- {}
- api_key: []
components:
  schemas:
    GameList:
      description: The games on offer.
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - games
    GameSummary:
      description: A game on offer.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        summary:
          type: string
        designer:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        hidden_information:
          type: boolean
        cooperative:
          description: Whether all seats win or lose together.
          type: boolean
        versions:
          type: array
          items:
            type: integer
        url:
          type: string
      required:
      - id
      - name
      - summary
      - designer
      - min_players
      - max_players
      - hidden_information
      - cooperative
      - versions
      - url
    Health:
      description: The service is up.
      type: object
      properties:
        status:
          type: string
        version:
          type: string
        build:
          description: 'How the engines run: compiled or interpreted.'
          type: string
      required:
      - status
      - version
      - build
    Limits:
      description: Every limit in force, by name.
      type: object
      properties:
        body_bytes:
          type: integer
        body_seconds:
          type: integer
        nesting:
          type: integer
        replay_actions:
          type: integer
        seed_characters:
          type: integer
        sealed_actions:
          type: integer
        seat_key_characters:
          type: integer
        turn_timeout_seconds:
          type: integer
        seal_ttl_seconds:
          type: integer
        invite_ttl_seconds:
          type: integer
        name_characters:
          type: integer
        wrong_codes_per_minute:
          type: integer
        wrong_codes_minutes:
          type: integer
        wrong_keys_per_minute:
          type: integer
        reference_characters:
          type: integer
        wait_seconds:
          type: integer
        budget_iterations:
          type: integer
        budget_milliseconds:
          type: integer
        bulk_default_iterations:
          type: integer
        batch_requests:
          type: integer
        batch_body_bytes:
          type: integer
        simulation_games:
          type: integer
        simulation_steps:
          type: integer
        recorded_games:
          type: integer
        idempotency_key_characters:
          type: integer
        max_job_seconds:
          type: integer
        rate_limit_per_minute:
          type: integer
        result_ttl_seconds:
          type: integer
        queue_ttl_seconds:
          type: integer
        max_queued_move_seconds:
          type: integer
        max_queued_bulk_seconds:
          type: integer
      required:
      - body_bytes
      - body_seconds
      - nesting
      - replay_actions
      - seed_characters
      - sealed_actions
      - seat_key_characters
      - turn_timeout_seconds
      - seal_ttl_seconds
      - invite_ttl_seconds
      - name_characters
      - wrong_codes_per_minute
      - wrong_codes_minutes
      - wrong_keys_per_minute
      - reference_characters
      - wait_seconds
      - budget_iterations
      - budget_milliseconds
      - bulk_default_iterations
      - batch_requests
      - batch_body_bytes
      - simulation_games
      - simulation_steps
      - recorded_games
      - idempotency_key_characters
      - max_job_seconds
      - rate_limit_per_minute
      - result_ttl_seconds
      - queue_ttl_seconds
      - max_queued_move_seconds
      - max_queued_bulk_seconds
    Readiness:
      description: Redis takes new work, and this many workers are alive.
      type: object
      properties:
        status:
          type: string
        workers:
          type: integer
        warnings:
          description: Such as a Redis that may evict jobs.
          type: array
          items:
            type: string
      required:
      - status
      - workers
    Problem:
      description: An error. `code` is stable, and `detail` says what to change.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        rule:
          description: A code from the game's listing.
          anyOf:
          - type: string
          - type: 'null'
        params:
          anyOf:
          - description: Each number and name that `detail` mentions.
            type: object
            additionalProperties: true
          - type: 'null'
        index:
          description: The refused action of a replay.
          anyOf:
          - type: integer
          - type: 'null'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        latest_state:
          description: With state_spent.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - title
      - status
      - code
      - detail
    Fault:
      description: What is wrong with one field. `pointer` is a JSON Pointer into the request body.
      type: object
      properties:
        pointer:
          type: string
        detail:
          type: string
      required:
      - pointer
      - detail
    Progress:
      type: object
      properties:
        done:
          type: integer
        total:
          type: integer
      required:
      - done
      - total
    JobError:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        params:
          description: Each number and name that `detail` mentions.
          type: object
          additionalProperties: true
        pointer:
          type: string
        rule:
          type: string
        status:
          type: integer
      required:
      - code
      - detail
      - status
    Seed:
      anyOf:
      - type: string
        maxLength: 256
      - type: integer
        minimum: -9007199254740991
        maximum: 9007199254740991
    Bristol1350Options:
      description: How the game is played.
      type: object
      properties:
        ruleset:
          description: In basic, the default, an infected player can be cured. In published the plague
            lasts, and infected players try to stop any escape.
          anyOf:
          - enum:
            - basic
            - published
            type: string
          - type: 'null'
        strain:
          description: How easily the plague spreads. The default is normal. Mild mixes only one card
            of each rider, and violent can infect a pawn in the deal.
          anyOf:
          - enum:
            - mild
            - normal
            - violent
            type: string
          - type: 'null'
        characters:
          description: Names for the pawns, in seat order. They have no powers.
          anyOf:
          - type: array
            items:
              enum:
              - barmaid
              - chandler
              - cooper
              - countess
              - friar
              - knight
              - mason
              - outlaw
              - sheriff
              type: string
            maxItems: 16
          - type: 'null'
        components:
          description: 'Your own road or decks. {"gate": 9} makes a short game.'
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Pieces'
          - type: 'null'
      required: []
      additionalProperties: false
    Bristol1350Pieces:
      description: The road and the decks. Each number left out keeps its standard value.
      type: object
      properties:
        starts:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Starts'
          - type: 'null'
        gate:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        symptoms:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350SymptomCopies'
          - type: 'null'
        remedies:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350RemedyCopies'
          - type: 'null'
      required: []
      additionalProperties: false
    Bristol1350Starts:
      description: The space on which each cart starts.
      type: object
      properties:
        birch:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        cedar:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        oak:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
      required: []
      additionalProperties: false
    Bristol1350SymptomCopies:
      description: How many symptom cards there are of each value.
      type: object
      properties:
        '1':
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        '2':
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        '3':
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        '4':
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
      required: []
      additionalProperties: false
    Bristol1350RemedyCopies:
      description: How many copies there are of each remedy card. One that `standard` lacks has none.
      type: object
      properties:
        arsenic/leeches:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        arsenic/pomander:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        arsenic/whip:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        chicken/leeches:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        chicken/pomander:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        chicken/whip:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        emeralds/leeches:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        emeralds/pomander:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        emeralds/whip:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        arsenic/chicken:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        arsenic/emeralds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        chicken/emeralds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        leeches/pomander:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        leeches/whip:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        pomander/whip:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
      required: []
      additionalProperties: false
    Bristol1350State:
      description: A whole game of Bristol 1350, secrets included. Decks are listed top first.
      type: object
      properties:
        game:
          anyOf:
          - enum:
            - bristol-1350
            type: string
          - type: 'null'
        version:
          anyOf:
          - enum:
            - 1
            type: integer
          - type: 'null'
        players:
          type: integer
          minimum: 1
          maximum: 9
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        first:
          description: The pawn that takes this round's first turn.
          type: integer
          minimum: 0
          maximum: 999
        turn:
          description: Whose turn it is, also during a whip window.
          type: integer
          minimum: 0
          maximum: 999
        phase:
          anyOf:
          - enum:
            - action
            - chicken
            - emeralds
            - leeches
            - over
            - pomander
            - remedy
            - whip
            type: string
          - type: 'null'
        pending:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Pending'
          - type: 'null'
        dice:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Die'
          maxItems: 6
          minItems: 6
        remedy_discard:
          anyOf:
          - type: array
            items:
              enum:
              - arsenic/chicken
              - arsenic/emeralds
              - arsenic/leeches
              - arsenic/pomander
              - arsenic/whip
              - chicken/emeralds
              - chicken/leeches
              - chicken/pomander
              - chicken/whip
              - emeralds/leeches
              - emeralds/pomander
              - emeralds/whip
              - leeches/pomander
              - leeches/whip
              - pomander/whip
              type: string
            maxItems: 200
          - type: 'null'
        last_round:
          description: 'In published: the round after which the gates close.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
        memory:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Bristol1350Memory'
            maxItems: 1000
          - type: 'null'
        pawns:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Pawn'
          maxItems: 16
        carts:
          description: Lead cart first.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Cart'
          maxItems: 8
        symptom_deck:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 200
          - type: 'null'
        symptom_discard:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 200
          - type: 'null'
        remedy_deck:
          anyOf:
          - type: array
            items:
              enum:
              - arsenic/chicken
              - arsenic/emeralds
              - arsenic/leeches
              - arsenic/pomander
              - arsenic/whip
              - chicken/emeralds
              - chicken/leeches
              - chicken/pomander
              - chicken/whip
              - emeralds/leeches
              - emeralds/pomander
              - emeralds/whip
              - leeches/pomander
              - leeches/whip
              - pomander/whip
              type: string
            maxItems: 200
          - type: 'null'
        infected_rounds:
          description: 'In basic: the secret count toward last_healthy.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        rng:
          anyOf:
          - description: Decides all future chance. Left out, a fresh one.
            type: string
            maxLength: 256
          - type: 'null'
      required:
      - players
      - round
      - first
      - turn
      - dice
      - pawns
      - carts
      additionalProperties: false
    Bristol1350Pending:
      description: What the turn so far leaves open.
      type: object
      properties:
        rerolled:
          description: The two dice of this turn's action, for a chicken.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
        rerolls_left:
          description: In phase chicken.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        move:
          description: 'In phase whip: the move.'
          anyOf:
          - enum:
            - dash
            - elbow
            - push
            type: string
          - type: 'null'
        pushed:
          description: 'In phase whip: a push''s victim.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        asked:
          description: 'In phase whip: who must answer.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        drawn:
          description: In phases leeches and pomander. Only the drawer sees it.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 2
            minItems: 2
          - type: 'null'
      required: []
      additionalProperties: false
    Bristol1350Die:
      description: A die and the face that it shows.
      type: object
      properties:
        cart:
          enum:
          - birch
          - cedar
          - oak
          type: string
        face:
          enum:
          - apple
          - rat
          type: string
        locked:
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - cart
      - face
      additionalProperties: false
    Bristol1350Outcome:
      description: Why the game ended, and which seats won.
      type: object
      properties:
        reason:
          type: string
          maxLength: 40
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
      required:
      - reason
      - winners
      additionalProperties: false
    Bristol1350Memory:
      description: 'Something that bears on who holds which symptoms. Only `seen` is secret.


        `pawns` took part; for `peek`, the player and then the ghost, with the `card` looked at. `round_end`
        lists the riders of each occupied cart in `groups`.'
      type: object
      properties:
        type:
          enum:
          - cart_left
          - deal
          - leech
          - mingle
          - out
          - peek
          - pomander
          - round_end
          type: string
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        pawns:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
        cart:
          anyOf:
          - enum:
            - birch
            - cedar
            - oak
            type: string
          - type: 'null'
        card:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        groups:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: 0
                maximum: 999
              maxItems: 64
            maxItems: 3
          - type: 'null'
        seen:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Bristol1350Seen'
            maxItems: 3
          - type: 'null'
      required:
      - type
      - round
      additionalProperties: false
    Bristol1350Seen:
      description: What one seat learned. `symptom` is the card that it placed or peeked at.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 999
        before:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 2
            minItems: 2
          - type: 'null'
        after:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 2
            minItems: 2
          - type: 'null'
        drawn:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 2
            minItems: 2
          - type: 'null'
        symptom:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 4
          - type: 'null'
      required:
      - seat
      additionalProperties: false
    Bristol1350Pawn:
      description: A player or a ghost. Its number is its index, and it is out if it rides no cart.
      type: object
      properties:
        character:
          anyOf:
          - enum:
            - barmaid
            - chandler
            - cooper
            - countess
            - friar
            - knight
            - mason
            - outlaw
            - sheriff
            type: string
          - type: 'null'
        symptoms:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4
          maxItems: 2
          minItems: 2
        remedies:
          anyOf:
          - type: array
            items:
              enum:
              - arsenic/chicken
              - arsenic/emeralds
              - arsenic/leeches
              - arsenic/pomander
              - arsenic/whip
              - chicken/emeralds
              - chicken/leeches
              - chicken/pomander
              - chicken/whip
              - emeralds/leeches
              - emeralds/pomander
              - emeralds/whip
              - leeches/pomander
              - leeches/whip
              - pomander/whip
              type: string
            maxItems: 200
          - type: 'null'
        plagued:
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - symptoms
      additionalProperties: false
    Bristol1350Cart:
      description: A cart in the city. Riders are listed front first.
      type: object
      properties:
        name:
          enum:
          - birch
          - cedar
          - oak
          type: string
        space:
          type: integer
          minimum: 0
          maximum: 999
        riders:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
        leeched:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 200
          - type: 'null'
      required:
      - name
      - space
      - riders
      additionalProperties: false
    Bristol1350View:
      description: What one seat sees, or a spectator when `seat` is null. `gate` is ignored on input.
      type: object
      properties:
        game:
          anyOf:
          - enum:
            - bristol-1350
            type: string
          - type: 'null'
        version:
          anyOf:
          - enum:
            - 1
            type: integer
          - type: 'null'
        players:
          type: integer
          minimum: 1
          maximum: 9
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        first:
          description: The pawn that takes this round's first turn.
          type: integer
          minimum: 0
          maximum: 999
        turn:
          description: Whose turn it is, also during a whip window.
          type: integer
          minimum: 0
          maximum: 999
        phase:
          anyOf:
          - enum:
            - action
            - chicken
            - emeralds
            - leeches
            - over
            - pomander
            - remedy
            - whip
            type: string
          - type: 'null'
        pending:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Pending'
          - type: 'null'
        dice:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Die'
          maxItems: 6
          minItems: 6
        remedy_discard:
          anyOf:
          - type: array
            items:
              enum:
              - arsenic/chicken
              - arsenic/emeralds
              - arsenic/leeches
              - arsenic/pomander
              - arsenic/whip
              - chicken/emeralds
              - chicken/leeches
              - chicken/pomander
              - chicken/whip
              - emeralds/leeches
              - emeralds/pomander
              - emeralds/whip
              - leeches/pomander
              - leeches/whip
              - pomander/whip
              type: string
            maxItems: 200
          - type: 'null'
        last_round:
          description: 'In published: the round after which the gates close.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
        memory:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Bristol1350Memory'
            maxItems: 1000
          - type: 'null'
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        gate:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        pawns:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350PawnView'
          maxItems: 16
        carts:
          description: Lead cart first.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350CartView'
          maxItems: 8
        symptom_deck_count:
          type: integer
          minimum: 0
          maximum: 999
        symptom_discard_count:
          type: integer
          minimum: 0
          maximum: 999
        remedy_deck_count:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - players
      - round
      - first
      - turn
      - dice
      - pawns
      - carts
      - symptom_deck_count
      - symptom_discard_count
      - remedy_deck_count
      additionalProperties: false
    Bristol1350PawnView:
      description: A pawn as one seat sees it. What is hidden is null.
      type: object
      properties:
        character:
          enum:
          - barmaid
          - chandler
          - cooper
          - countess
          - friar
          - knight
          - mason
          - outlaw
          - sheriff
          type: string
        ghost:
          anyOf:
          - type: boolean
          - type: 'null'
        symptoms:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 4
            maxItems: 2
            minItems: 2
          - type: 'null'
        plagued:
          anyOf:
          - type: boolean
          - type: 'null'
        remedies:
          anyOf:
          - type: array
            items:
              enum:
              - arsenic/chicken
              - arsenic/emeralds
              - arsenic/leeches
              - arsenic/pomander
              - arsenic/whip
              - chicken/emeralds
              - chicken/leeches
              - chicken/pomander
              - chicken/whip
              - emeralds/leeches
              - emeralds/pomander
              - emeralds/whip
              - leeches/pomander
              - leeches/whip
              - pomander/whip
              type: string
            maxItems: 200
          - type: 'null'
        remedy_count:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - character
      - remedy_count
      additionalProperties: false
    Bristol1350CartView:
      description: A cart as everyone sees it.
      type: object
      properties:
        name:
          enum:
          - birch
          - cedar
          - oak
          type: string
        space:
          type: integer
          minimum: 0
          maximum: 999
        riders:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
        leeched_count:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - name
      - space
      - riders
      - leeched_count
      additionalProperties: false
    Bristol1350Components:
      description: The pieces. `standard` is in the format of `options.components`.
      type: object
      properties:
        carts:
          type: array
          items:
            type: string
            description: 'Known values: `birch`, `cedar`, `oak`.'
        seats_per_cart:
          type: integer
        dice:
          type: integer
        characters:
          type: array
          items:
            type: string
            description: 'Known values: `barmaid`, `chandler`, `cooper`, `countess`, `friar`, `knight`,
              `mason`, `outlaw`, `sheriff`.'
        remedy_hand_limit:
          type: integer
        infected_at:
          type: integer
        seatings:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Seating'
        standard:
          $ref: '#/components/schemas/Bristol1350Pieces'
        component_limits:
          type: object
          additionalProperties:
            type: integer
        stand_ins:
          description: Fields whose values are ours, not the publisher's.
          type: array
          items:
            type: string
      required:
      - carts
      - seats_per_cart
      - dice
      - characters
      - remedy_hand_limit
      - infected_at
      - seatings
      - standard
      - component_limits
      - stand_ins
    Bristol1350Seating:
      description: How a game for this many players starts. `riders` is for birch, cedar and oak.
      type: object
      properties:
        players:
          type: integer
        ghosts:
          type: integer
        riders:
          type: array
          items:
            type: integer
        remedies:
          type: integer
      required:
      - players
      - ghosts
      - riders
      - remedies
    Bristol1350Chance:
      description: Chance that the caller gives. Each list is used in order.
      type: object
      properties:
        dice:
          description: The dice of one roll go by rising number.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Die'
          maxItems: 1000
        symptoms:
          description: The cards drawn from that deck.
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 1000
        remedies:
          description: The cards drawn from that deck.
          type: array
          items:
            enum:
            - arsenic/chicken
            - arsenic/emeralds
            - arsenic/leeches
            - arsenic/pomander
            - arsenic/whip
            - chicken/emeralds
            - chicken/leeches
            - chicken/pomander
            - chicken/whip
            - emeralds/leeches
            - emeralds/pomander
            - emeralds/whip
            - leeches/pomander
            - leeches/whip
            - pomander/whip
            type: string
          maxItems: 1000
        mingles:
          description: The hands dealt back, from the front.
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: 0
                maximum: 999
              maxItems: 64
            maxItems: 64
          maxItems: 1000
        leeched:
          description: Which of several goes into a mingle.
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 1000
      required: []
      additionalProperties: false
    Bristol1350RerollAction:
      description: Roll unlocked dice again. Dice are indexes from 0.
      type: object
      properties:
        type:
          type: string
          const: reroll
          default: reroll
        dice:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
      required:
      - type
      - dice
      additionalProperties: false
    Bristol1350DrawRemedyAction:
      description: Draw a remedy card.
      type: object
      properties:
        type:
          type: string
          const: draw_remedy
          default: draw_remedy
      required:
      - type
      additionalProperties: false
    Bristol1350PassAction:
      description: Do nothing, when you can neither reroll nor draw.
      type: object
      properties:
        type:
          type: string
          const: pass
          default: pass
      required:
      - type
      additionalProperties: false
    Bristol1350ElbowAction:
      description: Go to the front of your cart.
      type: object
      properties:
        type:
          type: string
          const: elbow
          default: elbow
      required:
      - type
      additionalProperties: false
    Bristol1350DashAction:
      description: Go to the back of the next cart ahead.
      type: object
      properties:
        type:
          type: string
          const: dash
          default: dash
      required:
      - type
      additionalProperties: false
    Bristol1350PushAction:
      description: Send yourself, or a rider behind you, to a cart further back or out of the game.
      type: object
      properties:
        type:
          type: string
          const: push
          default: push
        pawn:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - type
      - pawn
      additionalProperties: false
    Bristol1350PeekAction:
      description: Look at card 0 or 1 of a ghost.
      type: object
      properties:
        type:
          type: string
          const: peek
          default: peek
        pawn:
          type: integer
          minimum: 0
          maximum: 999
        card:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - type
      - pawn
      - card
      additionalProperties: false
    Bristol1350UseRemedyAction:
      description: Discard a card for one of its two remedies. Only `arsenic` takes `dice`.
      type: object
      properties:
        type:
          type: string
          const: use_remedy
          default: use_remedy
        card:
          enum:
          - arsenic/chicken
          - arsenic/emeralds
          - arsenic/leeches
          - arsenic/pomander
          - arsenic/whip
          - chicken/emeralds
          - chicken/leeches
          - chicken/pomander
          - chicken/whip
          - emeralds/leeches
          - emeralds/pomander
          - emeralds/whip
          - leeches/pomander
          - leeches/whip
          - pomander/whip
          type: string
        remedy:
          enum:
          - arsenic
          - chicken
          - emeralds
          - leeches
          - pomander
          - whip
          type: string
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
      required:
      - type
      - card
      - remedy
      additionalProperties: false
    Bristol1350AllowAction:
      description: 'In a whip window: let the move happen.'
      type: object
      properties:
        type:
          type: string
          const: allow
          default: allow
      required:
      - type
      additionalProperties: false
    Bristol1350LeechAction:
      description: Put one of the two drawn symptoms on a cart.
      type: object
      properties:
        type:
          type: string
          const: leech
          default: leech
        symptom:
          type: integer
          minimum: 1
          maximum: 4
        cart:
          enum:
          - birch
          - cedar
          - oak
          type: string
      required:
      - type
      - symptom
      - cart
      additionalProperties: false
    Bristol1350KeepAction:
      description: 'After a pomander: keep two of your four symptoms.'
      type: object
      properties:
        type:
          type: string
          const: keep
          default: keep
        symptoms:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4
          maxItems: 200
      required:
      - type
      - symptoms
      additionalProperties: false
    Bristol1350StopAction:
      description: Give up the rest of a chicken or of emeralds.
      type: object
      properties:
        type:
          type: string
          const: stop
          default: stop
      required:
      - type
      additionalProperties: false
    Bristol1350EndTurnAction:
      description: Use no more remedies this turn.
      type: object
      properties:
        type:
          type: string
          const: end_turn
          default: end_turn
      required:
      - type
      additionalProperties: false
    Bristol1350PawnsSeated:
      description: Set-up filled a cart, front first.
      type: object
      properties:
        type:
          type: string
          const: pawns_seated
          default: pawns_seated
        cart:
          type: string
        riders:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cart
      - riders
    Bristol1350ThreesShown:
      description: A pawn was dealt two 3s, showed them and drew again.
      type: object
      properties:
        type:
          type: string
          const: threes_shown
          default: threes_shown
        pawn:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
    Bristol1350HandChanged:
      description: 'A pawn has these symptoms now: after the deal, a mingle or a pomander.'
      type: object
      properties:
        type:
          type: string
          const: hand_changed
          default: hand_changed
        seen_by:
          description: 'The one seat that sees this; null: none.'
          anyOf:
          - type: integer
          - type: 'null'
        pawn:
          type: integer
        symptoms:
          type: array
          items:
            type: integer
        plagued:
          type: boolean
        secret:
          description: Always true.
          type: boolean
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - seen_by
      - pawn
      - symptoms
      - plagued
    Bristol1350RoundStarted:
      description: A round began.
      type: object
      properties:
        type:
          type: string
          const: round_started
          default: round_started
        round:
          type: integer
        first:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - round
      - first
    Bristol1350TurnStarted:
      description: A new turn began.
      type: object
      properties:
        type:
          type: string
          const: turn_started
          default: turn_started
        turn:
          description: The seat whose turn it is, not a count of turns.
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - turn
    Bristol1350DiceRolled:
      description: The dice with these indexes now show these faces.
      type: object
      properties:
        type:
          type: string
          const: dice_rolled
          default: dice_rolled
        dice:
          type: array
          items:
            type: integer
        faces:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Die'
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - dice
      - faces
    Bristol1350DiceLocked:
      description: Arsenic locked these dice until the round ends.
      type: object
      properties:
        type:
          type: string
          const: dice_locked
          default: dice_locked
        dice:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - dice
    Bristol1350Declined:
      description: A player chose `pass`, `stop`, `allow` or `end_turn`.
      type: object
      properties:
        type:
          type: string
          const: declined
          default: declined
        pawn:
          type: integer
        action:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - action
    Bristol1350RemedyDrawn:
      description: A player drew a remedy card.
      type: object
      properties:
        type:
          type: string
          const: remedy_drawn
          default: remedy_drawn
        pawn:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
    Bristol1350RemedyReceived:
      description: The remedy card that was just drawn.
      type: object
      properties:
        type:
          type: string
          const: remedy_received
          default: remedy_received
        seen_by:
          description: 'The one seat that sees this; null: none.'
          anyOf:
          - type: integer
          - type: 'null'
        card:
          type: string
        secret:
          description: Always true.
          type: boolean
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - seen_by
      - card
    Bristol1350RemedyUsed:
      description: A player discarded a card for one of its remedies.
      type: object
      properties:
        type:
          type: string
          const: remedy_used
          default: remedy_used
        pawn:
          type: integer
        card:
          type: string
        remedy:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - card
      - remedy
    Bristol1350MoveAnnounced:
      description: A pawn tries to `elbow`, `dash` or `push`. It may still be whipped.
      type: object
      properties:
        type:
          type: string
          const: move_announced
          default: move_announced
        pawn:
          type: integer
        move:
          type: string
        pushed:
          anyOf:
          - type: integer
          - type: 'null'
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - move
      - pushed
    Bristol1350MoveCancelled:
      description: A whip stopped the pawn's move.
      type: object
      properties:
        type:
          type: string
          const: move_cancelled
          default: move_cancelled
        pawn:
          type: integer
        whipped_by:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - whipped_by
    Bristol1350PawnMoved:
      description: A pawn took a place in a cart, 0 being the front. The others close any gap.
      type: object
      properties:
        type:
          type: string
          const: pawn_moved
          default: pawn_moved
        pawn:
          type: integer
        cart:
          type: string
        place:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - cart
      - place
    Bristol1350PawnOut:
      description: A pawn left the game, showed its symptoms and discarded these remedies.
      type: object
      properties:
        type:
          type: string
          const: pawn_out
          default: pawn_out
        pawn:
          type: integer
        symptoms:
          type: array
          items:
            type: integer
        plagued:
          type: boolean
        remedies:
          type: array
          items:
            type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - symptoms
      - plagued
      - remedies
    Bristol1350Peeked:
      description: A player looked at one card of a ghost.
      type: object
      properties:
        type:
          type: string
          const: peeked
          default: peeked
        pawn:
          type: integer
        ghost:
          type: integer
        card:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - ghost
      - card
    Bristol1350SymptomsSeen:
      description: The symptom cards that a player just drew, peeked at or placed on a cart.
      type: object
      properties:
        type:
          type: string
          const: symptoms_seen
          default: symptoms_seen
        seen_by:
          description: 'The one seat that sees this; null: none.'
          anyOf:
          - type: integer
          - type: 'null'
        symptoms:
          type: array
          items:
            type: integer
        secret:
          description: Always true.
          type: boolean
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - seen_by
      - symptoms
    Bristol1350SymptomsDrawn:
      description: A player drew two symptoms for leeches or a pomander.
      type: object
      properties:
        type:
          type: string
          const: symptoms_drawn
          default: symptoms_drawn
        pawn:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
    Bristol1350SymptomsKept:
      description: A player kept two symptoms and discarded two.
      type: object
      properties:
        type:
          type: string
          const: symptoms_kept
          default: symptoms_kept
        pawn:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
    Bristol1350SymptomsDiscarded:
      description: Symptom cards went to the discards, face down.
      type: object
      properties:
        type:
          type: string
          const: symptoms_discarded
          default: symptoms_discarded
        seen_by:
          description: 'The one seat that sees this; null: none.'
          anyOf:
          - type: integer
          - type: 'null'
        symptoms:
          type: array
          items:
            type: integer
        secret:
          description: Always true.
          type: boolean
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - seen_by
      - symptoms
    Bristol1350CartLeeched:
      description: A player put a symptom on a cart and discarded the other.
      type: object
      properties:
        type:
          type: string
          const: cart_leeched
          default: cart_leeched
        pawn:
          type: integer
        cart:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - cart
    Bristol1350DeckRemade:
      description: The discards were shuffled into a new deck, which `deck` names.
      type: object
      properties:
        type:
          type: string
          const: deck_remade
          default: deck_remade
        deck:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - deck
    Bristol1350Mingled:
      description: A cart's riders mixed their symptoms. Its leeched cards are gone, also if it was empty.
      type: object
      properties:
        type:
          type: string
          const: mingled
          default: mingled
        cart:
          type: string
        riders:
          type: array
          items:
            type: integer
        extra:
          description: 'The extra card''s source: leeched, deck or none.'
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cart
      - riders
      - extra
    Bristol1350CartMoved:
      description: A cart moved to a space.
      type: object
      properties:
        type:
          type: string
          const: cart_moved
          default: cart_moved
        cart:
          type: string
        to:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cart
      - to
    Bristol1350CartsReordered:
      description: A cart overtook another. `carts` is the new order, lead first.
      type: object
      properties:
        type:
          type: string
          const: carts_reordered
          default: carts_reordered
        carts:
          type: array
          items:
            type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - carts
    Bristol1350GateReached:
      description: A cart is at the gate.
      type: object
      properties:
        type:
          type: string
          const: gate_reached
          default: gate_reached
        cart:
          type: string
        riders:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cart
      - riders
    Bristol1350SymptomsShown:
      description: A pawn showed its symptoms, at the gate or at the end of the game.
      type: object
      properties:
        type:
          type: string
          const: symptoms_shown
          default: symptoms_shown
        pawn:
          type: integer
        symptoms:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - pawn
      - symptoms
    Bristol1350CartLeft:
      description: A cart left the game, with its leeched cards.
      type: object
      properties:
        type:
          type: string
          const: cart_left
          default: cart_left
        cart:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cart
    Bristol1350GatesClosing:
      description: 'In published: the gates close after this round.'
      type: object
      properties:
        type:
          type: string
          const: gates_closing
          default: gates_closing
        last_round:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - last_round
    Bristol1350GameEnded:
      description: The game is over.
      type: object
      properties:
        type:
          type: string
          const: game_ended
          default: game_ended
        reason:
          type: string
        winners:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - reason
      - winners
    Bristol1350GameDetails:
      description: All that a client needs for a set-up screen and a board.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        summary:
          type: string
        designer:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        hidden_information:
          type: boolean
        cooperative:
          description: Whether all seats win or lose together.
          type: boolean
        versions:
          type: array
          items:
            type: integer
        url:
          type: string
        version:
          description: The version that this answer describes.
          type: integer
        options:
          description: The JSON Schema of `options`.
          type: object
          additionalProperties: true
        components:
          $ref: '#/components/schemas/Bristol1350Components'
        levels:
          type: array
          items:
            type: string
        rules:
          description: Each `rule` of an illegal_action.
          type: object
          additionalProperties:
            type: string
        state_rules:
          description: Each `rule` of an impossible_state.
          type: object
          additionalProperties:
            type: string
        rule_params:
          description: 'By rule: the names in `params`.'
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        state_rule_params:
          description: 'By rule: the names in `params`.'
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        rule_sentences:
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
        state_rule_sentences:
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
        endings:
          description: Each `reason` of an outcome.
          type: object
          additionalProperties:
            type: string
      required:
      - id
      - name
      - summary
      - designer
      - min_players
      - max_players
      - hidden_information
      - cooperative
      - versions
      - url
      - version
      - options
      - components
      - levels
      - rules
      - state_rules
      - rule_params
      - state_rule_params
      - rule_sentences
      - state_rule_sentences
      - endings
    Bristol1350Position:
      description: A state with all its secrets, and the events that led to it.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
        state:
          $ref: '#/components/schemas/Bristol1350State'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Event'
        seed:
          description: When this call set the game up.
          $ref: '#/components/schemas/Seed'
        seats:
          description: 'With views: true.'
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Perspective'
        spectator:
          $ref: '#/components/schemas/Bristol1350Perspective'
        chance_left:
          $ref: '#/components/schemas/Bristol1350Chance'
      required:
      - to_act
      - legal_actions
      - outcome
      - state
      - events
    Bristol1350Perspective:
      description: All that a backend may forward to one player, or to a spectator.
      type: object
      properties:
        view:
          $ref: '#/components/schemas/Bristol1350View'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Event'
      required:
      - view
      - legal_actions
      - events
    Bristol1350Choices:
      description: Who must move, and what they may do.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
      required:
      - to_act
      - legal_actions
      - outcome
    Bristol1350Verdict:
      description: Whether an action is legal, and if not, the rule that it breaks.
      type: object
      properties:
        legal:
          type: boolean
        rule:
          type: string
        detail:
          type: string
        params:
          description: Each number and name that `detail` mentions.
          type: object
          additionalProperties: true
      required:
      - legal
    Bristol1350SeatView:
      description: What one seat sees, and may do.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
        view:
          $ref: '#/components/schemas/Bristol1350View'
      required:
      - to_act
      - legal_actions
      - outcome
      - view
    Bristol1350Description:
      description: What one seat sees, in English. Every string is plain text, and may change in any release.
      type: object
      properties:
        names:
          description: By seat, and then any pawns without a player.
          type: array
          items:
            type: string
        prompt:
          description: Who must decide what. Empty once the game is over.
          type: string
        out:
          description: Empty unless the game goes on without this seat.
          type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350DescribedAction'
        ruled_out:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350RuledOut'
        legend:
          description: The pieces in play, and what they do.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Topic'
        ending:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350WordedEnding'
          - type: 'null'
        log:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350LogLine'
        how_to_play:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Topic'
      required:
      - names
      - prompt
      - out
      - actions
      - ruled_out
      - legend
      - ending
      - log
      - how_to_play
    Bristol1350DescribedAction:
      description: A legal action, with its words.
      type: object
      properties:
        label:
          description: Short, and unlike that of any other legal action.
          type: string
        group:
          description: A heading for like actions. It may be empty.
          type: string
        picks:
          description: What the action chooses within its group, such as dice.
          type: array
          items:
            type: string
        parts:
          description: 'What to tap for it: `data-part` names in the seat''s picture, or none.'
          type: array
          items:
            type: string
        help:
          description: What this kind of move does.
          type: string
        consequences:
          description: What will happen, whatever is hidden and however chance falls.
          type: array
          items:
            type: string
        result:
          description: Set if the action is sure to end the game at once.
          anyOf:
          - type: string
            description: 'Known values: `loss`, `win`.'
          - type: 'null'
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/Bristol1350Action'
      required:
      - label
      - parts
      - help
      - consequences
      - result
      - seat
      - action
    Bristol1350RuledOut:
      description: A move that a player would look for, and why it is not legal now.
      type: object
      properties:
        label:
          type: string
        rule:
          type: string
        detail:
          type: string
      required:
      - label
      - rule
      - detail
    Bristol1350Topic:
      description: Sentences under a heading.
      type: object
      properties:
        title:
          type: string
        lines:
          type: array
          items:
            type: string
      required:
      - title
      - lines
    Bristol1350WordedEnding:
      description: How a game ended, as told to one seat or to a spectator.
      type: object
      properties:
        result:
          description: For this seat. Null for a spectator.
          anyOf:
          - type: string
            description: 'Known values: `loss`, `win`.'
          - type: 'null'
        headline:
          description: Who won.
          type: string
        reasons:
          description: Why, in sentences.
          type: array
          items:
            type: string
      required:
      - result
      - headline
      - reasons
    Bristol1350LogLine:
      description: An event in words.
      type: object
      properties:
        step:
          description: How many actions had been taken. The deal is 0.
          type: integer
        type:
          description: That of the event.
          type: string
        secret:
          type: boolean
        text:
          type: string
        by_bot:
          description: Whether a bot took this step for a person.
          type: boolean
      required:
      - step
      - type
      - secret
      - text
      - by_bot
    Bristol1350Move:
      description: A bot's move. The game adds fields of its own.
      type: object
      properties:
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        win_probability:
          description: Null if there is no estimate.
          anyOf:
          - type: number
          - type: 'null'
        exact:
          description: Whether win_probability is proved.
          type: boolean
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Alternative'
        reason:
          description: Why this move. Only a result of release 1.1 lacks it.
          type: string
        beliefs:
          description: Each pawn's chance of being infected, by pawn number.
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
      required:
      - action
      - win_probability
      - exact
      - alternatives
      - beliefs
    Bristol1350Alternative:
      description: Another action that the bot weighed.
      type: object
      properties:
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        win_probability:
          description: Null if it got only a glance.
          anyOf:
          - type: number
          - type: 'null'
      required:
      - action
      - win_probability
    Bristol1350Batch:
      description: The answers to a batch.
      type: object
      properties:
        items:
          description: In order; null until done.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Bristol1350BatchItem'
            - type: 'null'
      required:
      - items
    Bristol1350BatchItem:
      description: Has either a `result` or an `error`.
      type: object
      properties:
        id:
          description: That of its request, if it had one.
          type: string
        result:
          $ref: '#/components/schemas/Bristol1350Move'
        error:
          $ref: '#/components/schemas/Bristol1350JobError'
      required: []
    Bristol1350JobError:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        params:
          description: Each number and name that `detail` mentions.
          type: object
          additionalProperties: true
        pointer:
          type: string
        rule:
          type: string
        status:
          type: integer
      required:
      - code
      - detail
      - status
    Bristol1350Simulation:
      description: The games played so far.
      type: object
      properties:
        games:
          type: integer
        seed:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350SeatRecord'
        endings:
          description: Counts by reason.
          type: object
          additionalProperties:
            type: integer
        unfinished:
          description: 'Games stopped at the cap on steps: nobody won.'
          type: integer
        mean_steps:
          type: number
        errors:
          description: Why some games are missing, if any are.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350JobError'
        length:
          description: Once two deals are played.
          $ref: '#/components/schemas/Bristol1350GameLength'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350GroupRecord'
        entries:
          description: With `rotate`.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350EntryRecord'
        records:
          description: With `record`.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350RecordedGame'
      required:
      - games
      - seed
      - seats
      - endings
      - unfinished
      - mean_steps
      - errors
    Bristol1350SeatRecord:
      description: How one seat did.
      type: object
      properties:
        level:
          description: Its entry of `levels`; with `rotate`, `rotated`.
          type: string
        wins:
          type: integer
        win_rate:
          type: number
        interval:
          description: A 95% interval for win_rate.
          type: array
          items:
            type: number
      required:
      - level
      - wins
      - win_rate
      - interval
    Bristol1350GameLength:
      description: The number of actions in a game.
      type: object
      properties:
        mean:
          type: number
        interval:
          description: A 95% interval for the mean.
          type: array
          items:
            type: number
        min:
          type: integer
        p10:
          type: integer
        p25:
          type: integer
        median:
          type: integer
        p75:
          type: integer
        p90:
          type: integer
        max:
          type: integer
      required:
      - mean
      - interval
      - min
      - p10
      - p25
      - median
      - p75
      - p90
      - max
    Bristol1350GroupRecord:
      description: How the seats did that began in one group, such as those in the lead cart.
      type: object
      properties:
        by:
          description: What the seats are grouped by.
          type: string
        group:
          type: string
        seats:
          description: How many began in it, over all the games.
          type: integer
        wins:
          type: integer
        win_rate:
          type: number
        interval:
          description: A 95% interval for win_rate.
          type: array
          items:
            type: number
      required:
      - by
      - group
      - seats
      - wins
      - win_rate
      - interval
    Bristol1350EntryRecord:
      description: How one entry of `levels` did, over all the seats.
      type: object
      properties:
        level:
          type: string
        wins:
          type: integer
        win_rate:
          type: number
        interval:
          description: A 95% interval for win_rate.
          type: array
          items:
            type: number
        difference:
          description: Its win_rate less that of the first entry.
          type: number
        difference_interval:
          description: At 95%, paired by deal.
          type: array
          items:
            type: number
      required:
      - level
      - wins
      - win_rate
      - interval
      - difference
      - difference_interval
    Bristol1350RecordedGame:
      description: One game, as it was played.
      type: object
      properties:
        replay:
          $ref: '#/components/schemas/Bristol1350Replay'
        levels:
          description: By seat.
          type: array
          items:
            type: string
        outcome:
          description: Null if it was stopped unfinished.
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
        game:
          description: Only a result of release 1.1 lacks it.
          type: string
      required:
      - replay
      - levels
      - outcome
    Bristol1350Replay:
      description: 'A body for `replay`: from a deal, or from the `state` of a simulation that had one.'
      type: object
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        players:
          type: integer
        options:
          $ref: '#/components/schemas/Bristol1350Options'
        version:
          type: integer
        seed:
          type: string
        state:
          $ref: '#/components/schemas/Bristol1350State'
      required:
      - actions
    Bristol1350Review:
      description: The decisions that had a choice, in order. Until the job ends, those judged so far.
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350ReviewedMove'
        errors:
          description: Why some are missing, if any are.
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350JobError'
        start:
          description: Only in Epidemic.
          anyOf:
          - $ref: '#/components/schemas/Bristol1350ReviewedStart'
          - type: 'null'
      required:
      - moves
      - errors
      - start
    Bristol1350ReviewedMove:
      description: One decision, beside the best that the search found for that seat.
      type: object
      properties:
        index:
          description: Into `actions`.
          type: integer
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        win_probability:
          type: number
        bounds:
          description: Proved. Only in Epidemic.
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
        best_action:
          $ref: '#/components/schemas/Bristol1350Action'
        best_win_probability:
          type: number
        best_bounds:
          description: Proved. Only in Epidemic.
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
        loss:
          description: What the best move gains toward the seat's aim.
          type: number
        loss_interval:
          description: At 95%; in Epidemic it is proved.
          type: array
          items:
            type: number
        exact:
          description: Whether both probabilities are proved.
          type: boolean
        mistake:
          description: Whether all of loss_interval is over 0.02.
          type: boolean
      required:
      - index
      - seat
      - action
      - win_probability
      - bounds
      - best_action
      - best_win_probability
      - best_bounds
      - loss
      - loss_interval
      - exact
      - mistake
    Bristol1350ReviewedStart:
      description: The odds of best play from the deal, or from the state that the review began with.
      type: object
      properties:
        win_probability:
          type: number
        bounds:
          description: Proved.
          type: array
          items:
            type: number
        nearly_lost:
          description: Whether bounds end at 0.1 or less.
          type: boolean
      required:
      - win_probability
      - bounds
      - nearly_lost
    Bristol1350SealedPosition:
      description: A sealed game as the caller sees it.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
        game_id:
          type: string
        step:
          description: How many actions have been taken.
          type: integer
        sealed_state:
          type: string
        seat:
          description: The caller's seat; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        view:
          $ref: '#/components/schemas/Bristol1350View'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Event'
        bots:
          description: By seat; null for a player.
          type: array
          items:
            anyOf:
            - type: string
              description: 'Known values: `easy`, `medium`, `random`, `strong`.'
            - type: 'null'
        deadline:
          description: After this, a bot may move for the seat to act.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        seed_hash:
          description: The hex SHA-256 of the seed that `reveal` gives.
          type: string
        latest_state:
          description: If sealed_state is already spent, the one to go on from.
          anyOf:
          - type: string
          - type: 'null'
        seat_keys:
          description: From a setup for one person.
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
      required:
      - to_act
      - legal_actions
      - outcome
      - game_id
      - step
      - sealed_state
      - seat
      - view
      - events
      - bots
      - deadline
      - seed_hash
    Bristol1350SealedChoices:
      description: Who must move in a sealed game, and what the caller may do.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          - type: 'null'
        game_id:
          type: string
        step:
          description: How many actions have been taken.
          type: integer
      required:
      - to_act
      - legal_actions
      - outcome
      - game_id
      - step
    Bristol1350Invitation:
      description: A table that waits for its players.
      type: object
      properties:
        game_id:
          type: string
        join_code:
          description: Any case, spaces and dashes are accepted in it.
          type: string
      required:
      - game_id
      - join_code
    Bristol1350JoinedSeat:
      description: The caller's place at a table.
      type: object
      properties:
        game_id:
          type: string
        seat:
          type: integer
      required:
      - game_id
      - seat
    Bristol1350Update:
      description: What is new in a game since a cursor.
      type: object
      properties:
        cursor:
          description: Send it with the next `sync`.
          type: string
        seat:
          description: The caller's seat; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350SeatStatus'
        position:
          description: Null before the deal, and when no step is new.
          anyOf:
          - $ref: '#/components/schemas/Bristol1350SealedPosition'
          - type: 'null'
        next_join_code:
          description: 'For players: that of a rematch.'
          anyOf:
          - type: string
          - type: 'null'
        rewound:
          description: The cursor no longer fits, so the events start again at the deal.
          type: boolean
        status:
          type: string
          description: 'Known values: `cancelled`, `ended`, `open`, `playing`.'
        host:
          description: The seat of the person who joined first.
          anyOf:
          - type: integer
          - type: 'null'
        deadline:
          description: As a position's, which it may outdate.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        turn_timeout_seconds:
          description: As the invitation gave it.
          anyOf:
          - type: integer
          - type: 'null'
        expires_at:
          description: When the game is gone, unless it moves on.
          type: string
          format: date-time
        seed_given:
          description: Whether the backend chose the seed.
          type: boolean
        sealed_state:
          description: The token to keep, if it has changed with no new step.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - cursor
      - seat
      - seats
      - position
      - next_join_code
      - rewound
      - status
      - host
      - deadline
      - turn_timeout_seconds
      - expires_at
      - seed_given
      - sealed_state
    Bristol1350SeatStatus:
      description: Who sits in one seat.
      type: object
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
        joined:
          description: False while the seat waits for a person.
          type: boolean
        bot:
          description: Null while a person plays the seat.
          anyOf:
          - type: string
            description: 'Known values: `easy`, `medium`, `random`, `strong`.'
          - type: 'null'
        status:
          type: string
          description: 'Known values: `free`, `left`, `present`, `resigned`.'
        bot_steps:
          description: How many steps a bot took for the seat's person.
          type: integer
        result:
          description: After the end. Whoever left or resigned has lost.
          anyOf:
          - type: string
            description: 'Known values: `loss`, `win`.'
          - type: 'null'
      required:
      - name
      - joined
      - bot
      - status
      - bot_steps
      - result
    Bristol1350Story:
      description: A whole game with its secrets, as a body for `replay`.
      type: object
      properties:
        players:
          type: integer
        options:
          $ref: '#/components/schemas/Bristol1350Options'
        version:
          type: integer
        seed:
          type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        by_bot:
          description: The actions that a bot took for a person, if any.
          type: array
          items:
            type: integer
      required:
      - players
      - options
      - version
      - seed
      - actions
    Bristol1350Action:
      oneOf:
      - $ref: '#/components/schemas/Bristol1350RerollAction'
      - $ref: '#/components/schemas/Bristol1350DrawRemedyAction'
      - $ref: '#/components/schemas/Bristol1350PassAction'
      - $ref: '#/components/schemas/Bristol1350ElbowAction'
      - $ref: '#/components/schemas/Bristol1350DashAction'
      - $ref: '#/components/schemas/Bristol1350PushAction'
      - $ref: '#/components/schemas/Bristol1350PeekAction'
      - $ref: '#/components/schemas/Bristol1350UseRemedyAction'
      - $ref: '#/components/schemas/Bristol1350AllowAction'
      - $ref: '#/components/schemas/Bristol1350LeechAction'
      - $ref: '#/components/schemas/Bristol1350KeepAction'
      - $ref: '#/components/schemas/Bristol1350StopAction'
      - $ref: '#/components/schemas/Bristol1350EndTurnAction'
      discriminator:
        propertyName: type
        mapping:
          reroll: '#/components/schemas/Bristol1350RerollAction'
          draw_remedy: '#/components/schemas/Bristol1350DrawRemedyAction'
          pass: '#/components/schemas/Bristol1350PassAction'
          elbow: '#/components/schemas/Bristol1350ElbowAction'
          dash: '#/components/schemas/Bristol1350DashAction'
          push: '#/components/schemas/Bristol1350PushAction'
          peek: '#/components/schemas/Bristol1350PeekAction'
          use_remedy: '#/components/schemas/Bristol1350UseRemedyAction'
          allow: '#/components/schemas/Bristol1350AllowAction'
          leech: '#/components/schemas/Bristol1350LeechAction'
          keep: '#/components/schemas/Bristol1350KeepAction'
          stop: '#/components/schemas/Bristol1350StopAction'
          end_turn: '#/components/schemas/Bristol1350EndTurnAction'
    Bristol1350OtherEvent:
      description: An event of a type that a later release added.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - pawns_seated
            - threes_shown
            - hand_changed
            - round_started
            - turn_started
            - dice_rolled
            - dice_locked
            - declined
            - remedy_drawn
            - remedy_received
            - remedy_used
            - move_announced
            - move_cancelled
            - pawn_moved
            - pawn_out
            - peeked
            - symptoms_seen
            - symptoms_drawn
            - symptoms_kept
            - symptoms_discarded
            - cart_leeched
            - deck_remade
            - mingled
            - cart_moved
            - carts_reordered
            - gate_reached
            - symptoms_shown
            - cart_left
            - gates_closing
            - game_ended
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
    Bristol1350Event:
      oneOf:
      - $ref: '#/components/schemas/Bristol1350PawnsSeated'
      - $ref: '#/components/schemas/Bristol1350ThreesShown'
      - $ref: '#/components/schemas/Bristol1350HandChanged'
      - $ref: '#/components/schemas/Bristol1350RoundStarted'
      - $ref: '#/components/schemas/Bristol1350TurnStarted'
      - $ref: '#/components/schemas/Bristol1350DiceRolled'
      - $ref: '#/components/schemas/Bristol1350DiceLocked'
      - $ref: '#/components/schemas/Bristol1350Declined'
      - $ref: '#/components/schemas/Bristol1350RemedyDrawn'
      - $ref: '#/components/schemas/Bristol1350RemedyReceived'
      - $ref: '#/components/schemas/Bristol1350RemedyUsed'
      - $ref: '#/components/schemas/Bristol1350MoveAnnounced'
      - $ref: '#/components/schemas/Bristol1350MoveCancelled'
      - $ref: '#/components/schemas/Bristol1350PawnMoved'
      - $ref: '#/components/schemas/Bristol1350PawnOut'
      - $ref: '#/components/schemas/Bristol1350Peeked'
      - $ref: '#/components/schemas/Bristol1350SymptomsSeen'
      - $ref: '#/components/schemas/Bristol1350SymptomsDrawn'
      - $ref: '#/components/schemas/Bristol1350SymptomsKept'
      - $ref: '#/components/schemas/Bristol1350SymptomsDiscarded'
      - $ref: '#/components/schemas/Bristol1350CartLeeched'
      - $ref: '#/components/schemas/Bristol1350DeckRemade'
      - $ref: '#/components/schemas/Bristol1350Mingled'
      - $ref: '#/components/schemas/Bristol1350CartMoved'
      - $ref: '#/components/schemas/Bristol1350CartsReordered'
      - $ref: '#/components/schemas/Bristol1350GateReached'
      - $ref: '#/components/schemas/Bristol1350SymptomsShown'
      - $ref: '#/components/schemas/Bristol1350CartLeft'
      - $ref: '#/components/schemas/Bristol1350GatesClosing'
      - $ref: '#/components/schemas/Bristol1350GameEnded'
      - $ref: '#/components/schemas/Bristol1350OtherEvent'
      discriminator:
        propertyName: type
        mapping:
          pawns_seated: '#/components/schemas/Bristol1350PawnsSeated'
          threes_shown: '#/components/schemas/Bristol1350ThreesShown'
          hand_changed: '#/components/schemas/Bristol1350HandChanged'
          round_started: '#/components/schemas/Bristol1350RoundStarted'
          turn_started: '#/components/schemas/Bristol1350TurnStarted'
          dice_rolled: '#/components/schemas/Bristol1350DiceRolled'
          dice_locked: '#/components/schemas/Bristol1350DiceLocked'
          declined: '#/components/schemas/Bristol1350Declined'
          remedy_drawn: '#/components/schemas/Bristol1350RemedyDrawn'
          remedy_received: '#/components/schemas/Bristol1350RemedyReceived'
          remedy_used: '#/components/schemas/Bristol1350RemedyUsed'
          move_announced: '#/components/schemas/Bristol1350MoveAnnounced'
          move_cancelled: '#/components/schemas/Bristol1350MoveCancelled'
          pawn_moved: '#/components/schemas/Bristol1350PawnMoved'
          pawn_out: '#/components/schemas/Bristol1350PawnOut'
          peeked: '#/components/schemas/Bristol1350Peeked'
          symptoms_seen: '#/components/schemas/Bristol1350SymptomsSeen'
          symptoms_drawn: '#/components/schemas/Bristol1350SymptomsDrawn'
          symptoms_kept: '#/components/schemas/Bristol1350SymptomsKept'
          symptoms_discarded: '#/components/schemas/Bristol1350SymptomsDiscarded'
          cart_leeched: '#/components/schemas/Bristol1350CartLeeched'
          deck_remade: '#/components/schemas/Bristol1350DeckRemade'
          mingled: '#/components/schemas/Bristol1350Mingled'
          cart_moved: '#/components/schemas/Bristol1350CartMoved'
          carts_reordered: '#/components/schemas/Bristol1350CartsReordered'
          gate_reached: '#/components/schemas/Bristol1350GateReached'
          symptoms_shown: '#/components/schemas/Bristol1350SymptomsShown'
          cart_left: '#/components/schemas/Bristol1350CartLeft'
          gates_closing: '#/components/schemas/Bristol1350GatesClosing'
          game_ended: '#/components/schemas/Bristol1350GameEnded'
          (other): '#/components/schemas/Bristol1350OtherEvent'
    Bristol1350MoveJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: move
          default: move
        game:
          type: string
          const: bristol-1350
          default: bristol-1350
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Move'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    Bristol1350BatchJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: batch
          default: batch
        game:
          type: string
          const: bristol-1350
          default: bristol-1350
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Batch'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    Bristol1350SimulationJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: simulate
          default: simulate
        game:
          type: string
          const: bristol-1350
          default: bristol-1350
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Simulation'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    Bristol1350ReviewJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: review
          default: review
        game:
          type: string
          const: bristol-1350
          default: bristol-1350
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Review'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    Bristol1350SealedPositionJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: play
          default: play
        game:
          type: string
          const: bristol-1350
          default: bristol-1350
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350SealedPosition'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    Bristol1350SetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 9
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
      required:
      - players
      additionalProperties: false
    Bristol1350LegalActionsRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
          description: List or accept only this seat's actions.
        view:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350View'
          - type: 'null'
          description: What one seat sees.
      required: []
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    Bristol1350ValidateRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        action:
          $ref: '#/components/schemas/Bristol1350Action'
          description: The action to take.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
          description: List or accept only this seat's actions.
        view:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350View'
          - type: 'null'
          description: What one seat sees.
      required:
      - action
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          - action
          properties:
            state:
              not:
                type: 'null'
            action:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          - action
          properties:
            view:
              not:
                type: 'null'
            action:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    Bristol1350ApplyRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/Bristol1350State'
          description: An open state.
        action:
          $ref: '#/components/schemas/Bristol1350Action'
          description: The action to take.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
          description: List or accept only this seat's actions.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        chance:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Chance'
          - type: 'null'
          description: Real dice, or a script. Past its end, `rng` decides.
        ask_chance:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              type: string
              enum:
              - dice
              - symptoms
              - remedies
              - mingles
              - leeched
          - type: 'null'
          description: The kinds that `rng` may not decide.
      required:
      - state
      - action
      additionalProperties: false
    Bristol1350ViewRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/Bristol1350State'
          description: An open state.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
          description: Left out, a spectator.
      required:
      - state
      additionalProperties: false
    Bristol1350ReplayRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/Bristol1350Action'
          description: In order.
        chances:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              anyOf:
              - $ref: '#/components/schemas/Bristol1350Chance'
              - type: 'null'
          - type: 'null'
          description: For each action, the chance that is given.
        by_bot:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              type: integer
              minimum: 0
              maximum: 4999
          - type: 'null'
          description: The actions that a bot took for a person.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 9
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      additionalProperties: false
      description: Give only one of `state` or `players`.
      if:
        anyOf:
        - required:
          - state
          - actions
          properties:
            state:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - players
          - actions
          properties:
            players:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    Bristol1350RenderRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
          description: Whose picture it is. With a state, left out, a spectator's.
        format:
          anyOf:
          - type: string
            enum:
            - svg
            - text
          - type: 'null'
          description: The default is svg. Text lists the legal actions.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 9
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
        view:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350View'
          - type: 'null'
          description: What one seat sees.
      required: []
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    Bristol1350DescribeRequest:
      type: object
      properties:
        view:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350View'
          - type: 'null'
          description: What one seat sees.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
          description: The reader. Left out, a spectator.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 9
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        actions:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              $ref: '#/components/schemas/Bristol1350Action'
          - type: 'null'
          description: In order.
        chances:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              anyOf:
              - $ref: '#/components/schemas/Bristol1350Chance'
              - type: 'null'
          - type: 'null'
          description: For each action, the chance that is given.
        by_bot:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              type: integer
              minimum: 0
              maximum: 4999
          - type: 'null'
          description: The actions that a bot took for a person.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        since:
          anyOf:
          - type: integer
            minimum: -1
            maximum: 5000
          - type: 'null'
          description: Give the log after this step only.
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 9
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required: []
      additionalProperties: false
      description: Give only one of `view`, `state` or `players`.
      if:
        anyOf:
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
            actions:
              type: 'null'
            chances:
              type: 'null'
            by_bot:
              type: 'null'
            views:
              type: 'null'
            since:
              type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - state
          - actions
          properties:
            state:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            view:
              type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - players
          - actions
          properties:
            players:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            view:
              type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    Bristol1350Budget:
      type: object
      properties:
        iterations:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200000
          - type: 'null'
          description: About 0.1 ms each.
        milliseconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 20000
          - type: 'null'
          description: Time to think.
      required: []
      additionalProperties: false
      description: Give only one of `iterations` or `milliseconds`.
      if:
        anyOf:
        - required:
          - iterations
          properties:
            iterations:
              not:
                type: 'null'
            milliseconds:
              type: 'null'
        - required:
          - milliseconds
          properties:
            milliseconds:
              not:
                type: 'null'
            iterations:
              type: 'null'
      else:
        not: {}
    Bristol1350AiMoveRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          - type: 'null'
          description: For each move. The default is 500 ms.
        view:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350View'
          - type: 'null'
          description: What one seat sees.
      required: []
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    Bristol1350BatchMove:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          - type: 'null'
          description: For each move. The default is 500 ms.
        id:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Any name of yours, which the request's item repeats.
        view:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350View'
          - type: 'null'
          description: What one seat sees.
        sealed_state:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 65536
          - type: 'null'
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
      required: []
      additionalProperties: false
      description: Give only one of `state`, `view` or `sealed_state`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
            sealed_state:
              type: 'null'
            seat_key:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
            sealed_state:
              type: 'null'
            seat_key:
              type: 'null'
        - required:
          - sealed_state
          properties:
            sealed_state:
              not:
                type: 'null'
            state:
              type: 'null'
            view:
              type: 'null'
      else:
        not: {}
    Bristol1350AiBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Bristol1350BatchMove'
          description: The moves wanted.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          - type: 'null'
          description: For each move. The default is 1000 iterations.
      required:
      - requests
      additionalProperties: false
    Bristol1350AiSimulateRequest:
      type: object
      properties:
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 9
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        levels:
          type: array
          minItems: 1
          maxItems: 9
          items:
            type: string
            pattern: ^(random|easy|medium|strong)(?::([1-9][0-9]{0,8})(ms)?)?$
          description: One for each seat.
        games:
          type: integer
          minimum: 1
          maximum: 100000
          description: How many to play.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          - type: 'null'
          description: For each move. The default is 1000 iterations.
        rotate:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Play each deal once for each seat, moving the entries round.
        record:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Keep the games, of which there may then be 1000.
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
      required:
      - levels
      - games
      additionalProperties: false
      description: Give only one of `players` or `state`.
      if:
        anyOf:
        - required:
          - players
          - levels
          - games
          properties:
            players:
              not:
                type: 'null'
            levels:
              not:
                type: 'null'
            games:
              not:
                type: 'null'
            state:
              type: 'null'
        - required:
          - state
          - levels
          - games
          properties:
            state:
              not:
                type: 'null'
            levels:
              not:
                type: 'null'
            games:
              not:
                type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
      else:
        not: {}
    Bristol1350AiReviewRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350State'
          - type: 'null'
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/Bristol1350Action'
          description: In order.
        chances:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              anyOf:
              - $ref: '#/components/schemas/Bristol1350Chance'
              - type: 'null'
          - type: 'null'
          description: For each action, the chance that is given.
        by_bot:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              type: integer
              minimum: 0
              maximum: 4999
          - type: 'null'
          description: The actions that a bot took for a person.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
          description: Judge only this seat's decisions.
        budget:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          - type: 'null'
          description: For each move. The default is 2000 iterations.
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 9
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      additionalProperties: false
      description: Give only one of `state` or `players`.
      if:
        anyOf:
        - required:
          - state
          - actions
          properties:
            state:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - players
          - actions
          properties:
            players:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    Bristol1350Bot:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 8
          description: The bot's seat.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
      required:
      - seat
      additionalProperties: false
    Bristol1350SealedSetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 9
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        bots:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 9
            items:
              $ref: '#/components/schemas/Bristol1350Bot'
          - type: 'null'
          description: The seats that bots play.
        turn_timeout_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2592000
          - type: 'null'
          description: After this long, a bot may move for a seat.
        seat_key_hashes:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 9
            items:
              anyOf:
              - type: string
                pattern: ^[0-9a-fA-F]{64}$
              - type: 'null'
          - type: 'null'
          description: For each seat, the hex SHA-256 of its own key; null for a bot.
      required:
      - players
      additionalProperties: false
    Bristol1350SealedViewRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        since:
          anyOf:
          - type: integer
            minimum: -1
            maximum: 5000
          - type: 'null'
          description: Give the events after this step; the deal is 0.
      required:
      - sealed_state
      additionalProperties: false
    Bristol1350SealedLegalActionsRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
      additionalProperties: false
    Bristol1350SealedValidateRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/Bristol1350Action'
          description: The action to take.
      required:
      - sealed_state
      - action
      additionalProperties: false
    Bristol1350SealedApplyRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/Bristol1350Action'
          description: The action to take.
      required:
      - sealed_state
      - action
      additionalProperties: false
    Bristol1350SealedRenderRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        format:
          anyOf:
          - type: string
            enum:
            - svg
            - text
          - type: 'null'
          description: The default is svg. Text lists the legal actions.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 9
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
      required:
      - sealed_state
      additionalProperties: false
    Bristol1350SealedDescribeRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 9
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
        since:
          anyOf:
          - type: integer
            minimum: -1
            maximum: 5000
          - type: 'null'
          description: Give the log after this step only.
      required:
      - sealed_state
      additionalProperties: false
    Bristol1350SealedAiMoveRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          - type: 'null'
          description: For each move. The default is 500 ms.
      required:
      - sealed_state
      additionalProperties: false
    Bristol1350SealedAiPlayRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
      additionalProperties: false
    Bristol1350EndedGame:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
      required:
      - game_id
      additionalProperties: false
    Bristol1350SealedInviteRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 9
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        bots:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 9
            items:
              $ref: '#/components/schemas/Bristol1350Bot'
          - type: 'null'
          description: The seats that bots play.
        turn_timeout_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2592000
          - type: 'null'
          description: After this long, a bot may move for a seat.
        after:
          anyOf:
          - $ref: '#/components/schemas/Bristol1350EndedGame'
          - type: 'null'
          description: Offers its players a rematch.
        reference:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Only webhooks repeat it.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: From a backend only, for a deal that several tables play alike.
      required:
      - players
      additionalProperties: false
    Bristol1350SealedJoinRequest:
      type: object
      properties:
        join_code:
          type: string
          minLength: 1
          maxLength: 64
          description: From `sealed/invite`.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: 'A random secret, such as a UUID: back it up.'
        name:
          anyOf:
          - type: string
            minLength: 0
            maxLength: 40
          - type: 'null'
          description: Shown to everyone at the table.
      required:
      - join_code
      - seat_key
      additionalProperties: false
    Bristol1350SealedSyncRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
        sealed_state:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 65536
          - type: 'null'
          description: Brings back a game that Redis lost.
      required:
      - game_id
      additionalProperties: false
    Bristol1350SealedRevealRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
      required:
      - game_id
      additionalProperties: false
    Bristol1350SealedStartRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The bots'. The default is strong.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      additionalProperties: false
    Bristol1350SealedRemoveRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          description: The seat.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat
      additionalProperties: false
    Bristol1350SealedCancelRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      additionalProperties: false
    Bristol1350SealedLeaveRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat_key
      additionalProperties: false
    Bristol1350SealedReturnRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat_key
      additionalProperties: false
    Bristol1350SealedResignRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      additionalProperties: false
    Bristol1350SealedRekeyRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          description: The seat.
        seat_key_hash:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: The hex SHA-256 of the new key.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat
      - seat_key_hash
      additionalProperties: false
    EpidemicOptions:
      description: The variants combine freely.
      type: object
      properties:
        first_player:
          description: The seat that starts. The default is 0.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        flipped:
          description: Board cards to turn over, which changes the bonuses along the row.
          anyOf:
          - type: array
            items:
              enum:
              - americas
              - asia_oceania
              - europe_africa
              - progress
              type: string
            maxItems: 8
          - type: 'null'
        no_time:
          description: 'A harder game: one of the five cards, at random, is left out.'
          anyOf:
          - type: boolean
          - type: 'null'
        advice:
          description: To speak on another's turn, you must pay a token. For 2 players or more.
          anyOf:
          - type: boolean
          - type: 'null'
        board:
          description: Your own map and track, in place of the standard ones.
          anyOf:
          - $ref: '#/components/schemas/EpidemicBoard'
          - type: 'null'
      required: []
      additionalProperties: false
    EpidemicBoard:
      description: A map, the board cards from left to right, and the track.
      type: object
      properties:
        regions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicRegion'
          maxItems: 3
          minItems: 3
        links:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 2
            minItems: 2
          maxItems: 256
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicBonuses'
          maxItems: 4
          minItems: 4
        track_length:
          description: The step at which both markers finish.
          type: integer
          minimum: 0
          maximum: 999
        mutation_steps:
          description: The steps at which levels 1 and 2 begin.
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 2
          minItems: 2
      required:
      - regions
      - links
      - bonuses
      - track_length
      - mutation_steps
      additionalProperties: false
    EpidemicRegion:
      description: A part of the map. `globe` is the action card whose position seeds it.
      type: object
      properties:
        name:
          enum:
          - americas
          - asia_oceania
          - europe_africa
          type: string
        globe:
          enum:
          - event
          - infection
          - mutation
          - research
          - treatment
          type: string
        spaces:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicSpace'
          maxItems: 64
      required:
      - name
      - globe
      - spaces
      additionalProperties: false
    EpidemicSpace:
      description: A place on the map. `x` and `y` say where to draw it, in percent from the top left.
      type: object
      properties:
        number:
          type: integer
          minimum: 0
          maximum: 999
        name:
          anyOf:
          - type: string
            maxLength: 40
          - type: 'null'
        x:
          anyOf:
          - type: number
            minimum: 0
            maximum: 100
          - type: 'null'
        y:
          anyOf:
          - type: number
            minimum: 0
            maximum: 100
          - type: 'null'
      required:
      - number
      additionalProperties: false
    EpidemicBonuses:
      description: A board card, with one bonus for each position below it, on each of its sides.
      type: object
      properties:
        card:
          enum:
          - americas
          - asia_oceania
          - europe_africa
          - progress
          type: string
        front:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
        back:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
      required:
      - card
      - front
      - back
      additionalProperties: false
    EpidemicState:
      description: A whole game of Epidemic.
      type: object
      properties:
        game:
          anyOf:
          - enum:
            - epidemic
            type: string
          - type: 'null'
        version:
          anyOf:
          - enum:
            - 1
            type: integer
          - type: 'null'
        players:
          type: integer
          minimum: 1
          maximum: 5
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
        row:
          description: From left to right.
          type: array
          items:
            $ref: '#/components/schemas/EpidemicSlot'
          maxItems: 8
        infected:
          description: The spaces that hold a token.
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
        specialists:
          description: The space where the specialists stand.
          type: integer
          minimum: 0
          maximum: 999
        research:
          type: integer
          minimum: 0
          maximum: 999
        mutation:
          type: integer
          minimum: 0
          maximum: 999
        turn:
          type: integer
          minimum: 0
          maximum: 999
        phase:
          description: Advice variant only.
          anyOf:
          - enum:
            - action
            - token
            type: string
          - type: 'null'
        held:
          description: 'Advice variant: tokens by seat.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
        advisers:
          description: Who has advised this turn.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
        rng:
          anyOf:
          - description: Decides all future chance. Left out, a fresh one.
            type: string
            maxLength: 256
          - type: 'null'
      required:
      - players
      - row
      - infected
      - specialists
      - research
      - mutation
      - turn
      additionalProperties: false
    EpidemicSlot:
      description: An action card in the row, and the tokens on it.
      type: object
      properties:
        card:
          enum:
          - event
          - infection
          - mutation
          - research
          - treatment
          type: string
        tokens:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
      required:
      - card
      additionalProperties: false
    EpidemicOutcome:
      description: Why the game ended, and which seats won.
      type: object
      properties:
        reason:
          type: string
          maxLength: 40
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
      required:
      - reason
      - winners
      additionalProperties: false
    EpidemicView:
      description: What everyone sees. The last three fields are derived, and are ignored on input.
      type: object
      properties:
        game:
          anyOf:
          - enum:
            - epidemic
            type: string
          - type: 'null'
        version:
          anyOf:
          - enum:
            - 1
            type: integer
          - type: 'null'
        players:
          type: integer
          minimum: 1
          maximum: 5
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
        row:
          description: From left to right.
          type: array
          items:
            $ref: '#/components/schemas/EpidemicSlot'
          maxItems: 8
        infected:
          description: The spaces that hold a token.
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
        specialists:
          description: The space where the specialists stand.
          type: integer
          minimum: 0
          maximum: 999
        research:
          type: integer
          minimum: 0
          maximum: 999
        mutation:
          type: integer
          minimum: 0
          maximum: 999
        turn:
          type: integer
          minimum: 0
          maximum: 999
        phase:
          description: Advice variant only.
          anyOf:
          - enum:
            - action
            - token
            type: string
          - type: 'null'
        held:
          description: 'Advice variant: tokens by seat.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
        advisers:
          description: Who has advised this turn.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
        supply:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        mutation_level:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        bonuses:
          description: One for each entry of `row`.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
      required:
      - players
      - row
      - infected
      - specialists
      - research
      - mutation
      - turn
      additionalProperties: false
    EpidemicComponents:
      description: The pieces. `board` is the standard one, in the format of `options.board`.
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
            description: 'Known values: `event`, `infection`, `mutation`, `research`, `treatment`.'
        tokens:
          type: integer
        board:
          $ref: '#/components/schemas/EpidemicBoard'
        board_limits:
          type: object
          additionalProperties:
            type: integer
        stand_ins:
          description: Fields whose values are ours, not the publisher's.
          type: array
          items:
            type: string
      required:
      - cards
      - tokens
      - board
      - board_limits
      - stand_ins
    EpidemicChance:
      description: Chance that the caller gives. The list is used in order.
      type: object
      properties:
        rows:
          description: All cards, left to right, after each shuffle.
          type: array
          items:
            type: array
            items:
              enum:
              - event
              - infection
              - mutation
              - research
              - treatment
              type: string
            maxItems: 64
          maxItems: 1000
      required: []
      additionalProperties: false
    EpidemicResearchAction:
      description: Advance research by the card's bonus.
      type: object
      properties:
        type:
          type: string
          const: research
          default: research
      required:
      - type
      additionalProperties: false
    EpidemicMutationAction:
      description: Advance mutation by the card's bonus.
      type: object
      properties:
        type:
          type: string
          const: mutation
          default: mutation
      required:
      - type
      additionalProperties: false
    EpidemicInfectionAction:
      description: Spread tokens from the supply.
      type: object
      properties:
        type:
          type: string
          const: infection
          default: infection
      required:
      - type
      additionalProperties: false
    EpidemicTreatmentAction:
      description: Walk the specialists exactly bonus + 1 links, and cure the space where they stop.
      type: object
      properties:
        type:
          type: string
          const: treatment
          default: treatment
        to:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - type
      - to
      additionalProperties: false
    EpidemicEventAction:
      description: Play the event card. Only `cure_nearby` takes `spaces`, and only `halve` takes `card`.
      type: object
      properties:
        type:
          type: string
          const: event
          default: event
        choice:
          enum:
          - cure_nearby
          - cure_region
          - halve
          - none
          - research
          - shuffle_left
          - shuffle_right
          type: string
        spaces:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 999
            maxItems: 64
          - type: 'null'
        card:
          anyOf:
          - enum:
            - event
            - infection
            - mutation
            - research
            - treatment
            type: string
          - type: 'null'
      required:
      - type
      - choice
      additionalProperties: false
    EpidemicTakeTokenAction:
      description: 'Advice variant: take a token from the supply, and end the turn.'
      type: object
      properties:
        type:
          type: string
          const: take_token
          default: take_token
      required:
      - type
      additionalProperties: false
    EpidemicEndTurnAction:
      description: 'Advice variant: end the turn without a token.'
      type: object
      properties:
        type:
          type: string
          const: end_turn
          default: end_turn
      required:
      - type
      additionalProperties: false
    EpidemicAdviseAction:
      description: 'Advice variant: `seat` pays a held token for the right to speak.'
      type: object
      properties:
        type:
          type: string
          const: advise
          default: advise
        seat:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - type
      - seat
      additionalProperties: false
    EpidemicRowDealt:
      description: The action cards were laid out. `removed` left the game (There Is No Time).
      type: object
      properties:
        type:
          type: string
          const: row_dealt
          default: row_dealt
        cards:
          type: array
          items:
            type: string
        removed:
          anyOf:
          - type: string
          - type: 'null'
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cards
      - removed
    EpidemicRegionSeeded:
      description: Set-up infected these spaces.
      type: object
      properties:
        type:
          type: string
          const: region_seeded
          default: region_seeded
        region:
          type: string
        spaces:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - region
      - spaces
    EpidemicTurnStarted:
      description: A new turn began.
      type: object
      properties:
        type:
          type: string
          const: turn_started
          default: turn_started
        turn:
          description: The seat whose turn it is, not a count of turns.
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - turn
    EpidemicCardChosen:
      description: A player chose a card, which fixed its position and bonus.
      type: object
      properties:
        type:
          type: string
          const: card_chosen
          default: card_chosen
        seat:
          type: integer
        card:
          type: string
        position:
          type: integer
        bonus:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - seat
      - card
      - position
      - bonus
    EpidemicTokensPaid:
      description: One token went from the supply to each of these cards.
      type: object
      properties:
        type:
          type: string
          const: tokens_paid
          default: tokens_paid
        cards:
          type: array
          items:
            type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cards
    EpidemicDiseaseSpread:
      description: A token went on the map. `source` is `card` or `supply`.
      type: object
      properties:
        type:
          type: string
          const: disease_spread
          default: disease_spread
        space:
          type: integer
        source:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - space
      - source
    EpidemicResearchAdvanced:
      description: The research marker moved.
      type: object
      properties:
        type:
          type: string
          const: research_advanced
          default: research_advanced
        to:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - to
    EpidemicMutationAdvanced:
      description: The mutation marker moved.
      type: object
      properties:
        type:
          type: string
          const: mutation_advanced
          default: mutation_advanced
        to:
          type: integer
        level:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - to
      - level
    EpidemicSpecialistsMoved:
      description: The specialists walked. `path` is one walk that ends on `to`, its start included.
      type: object
      properties:
        type:
          type: string
          const: specialists_moved
          default: specialists_moved
        to:
          type: integer
        path:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - to
      - path
    EpidemicSpacesCured:
      description: Tokens went from the map to the supply.
      type: object
      properties:
        type:
          type: string
          const: spaces_cured
          default: spaces_cured
        spaces:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - spaces
    EpidemicCardHalved:
      description: Tokens went from a card to the supply.
      type: object
      properties:
        type:
          type: string
          const: card_halved
          default: card_halved
        card:
          type: string
        removed:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - card
      - removed
    EpidemicCardSlid:
      description: The chosen card went to the left end of the row.
      type: object
      properties:
        type:
          type: string
          const: card_slid
          default: card_slid
        card:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - card
    EpidemicRowShuffled:
      description: Cards changed places, and the tokens stayed. `cards` is the whole new row.
      type: object
      properties:
        type:
          type: string
          const: row_shuffled
          default: row_shuffled
        cards:
          type: array
          items:
            type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - cards
    EpidemicTokenTaken:
      description: A player took a token from the supply.
      type: object
      properties:
        type:
          type: string
          const: token_taken
          default: token_taken
        seat:
          type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - seat
    EpidemicAdviceGiven:
      description: A player put a held token on a card.
      type: object
      properties:
        type:
          type: string
          const: advice_given
          default: advice_given
        seat:
          type: integer
        card:
          type: string
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - seat
      - card
    EpidemicGameEnded:
      description: The game is over.
      type: object
      properties:
        type:
          type: string
          const: game_ended
          default: game_ended
        reason:
          type: string
        winners:
          type: array
          items:
            type: integer
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
      - reason
      - winners
    EpidemicGameDetails:
      description: All that a client needs for a set-up screen and a board.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        summary:
          type: string
        designer:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        hidden_information:
          type: boolean
        cooperative:
          description: Whether all seats win or lose together.
          type: boolean
        versions:
          type: array
          items:
            type: integer
        url:
          type: string
        version:
          description: The version that this answer describes.
          type: integer
        options:
          description: The JSON Schema of `options`.
          type: object
          additionalProperties: true
        components:
          $ref: '#/components/schemas/EpidemicComponents'
        levels:
          type: array
          items:
            type: string
        rules:
          description: Each `rule` of an illegal_action.
          type: object
          additionalProperties:
            type: string
        state_rules:
          description: Each `rule` of an impossible_state.
          type: object
          additionalProperties:
            type: string
        rule_params:
          description: 'By rule: the names in `params`.'
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        state_rule_params:
          description: 'By rule: the names in `params`.'
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        rule_sentences:
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
        state_rule_sentences:
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
        endings:
          description: Each `reason` of an outcome.
          type: object
          additionalProperties:
            type: string
      required:
      - id
      - name
      - summary
      - designer
      - min_players
      - max_players
      - hidden_information
      - cooperative
      - versions
      - url
      - version
      - options
      - components
      - levels
      - rules
      - state_rules
      - rule_params
      - state_rule_params
      - rule_sentences
      - state_rule_sentences
      - endings
    EpidemicBounds:
      description: Proved limits on the chance of winning, with best play from here on.
      type: object
      properties:
        low:
          description: The move wins at least this often.
          type: number
        high:
          description: No legal move wins more often.
          type: number
      required:
      - low
      - high
    EpidemicPosition:
      description: A state with all its secrets, and the events that led to it.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
        state:
          $ref: '#/components/schemas/EpidemicState'
        events:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicEvent'
        seed:
          description: When this call set the game up.
          $ref: '#/components/schemas/Seed'
        seats:
          description: 'With views: true.'
          type: array
          items:
            $ref: '#/components/schemas/EpidemicPerspective'
        spectator:
          $ref: '#/components/schemas/EpidemicPerspective'
        chance_left:
          $ref: '#/components/schemas/EpidemicChance'
      required:
      - to_act
      - legal_actions
      - outcome
      - state
      - events
    EpidemicPerspective:
      description: All that a backend may forward to one player, or to a spectator.
      type: object
      properties:
        view:
          $ref: '#/components/schemas/EpidemicView'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        events:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicEvent'
      required:
      - view
      - legal_actions
      - events
    EpidemicChoices:
      description: Who must move, and what they may do.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
      required:
      - to_act
      - legal_actions
      - outcome
    EpidemicVerdict:
      description: Whether an action is legal, and if not, the rule that it breaks.
      type: object
      properties:
        legal:
          type: boolean
        rule:
          type: string
        detail:
          type: string
        params:
          description: Each number and name that `detail` mentions.
          type: object
          additionalProperties: true
      required:
      - legal
    EpidemicSeatView:
      description: What one seat sees, and may do.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
        view:
          $ref: '#/components/schemas/EpidemicView'
      required:
      - to_act
      - legal_actions
      - outcome
      - view
    EpidemicDescription:
      description: What one seat sees, in English. Every string is plain text, and may change in any release.
      type: object
      properties:
        names:
          description: By seat, and then any pawns without a player.
          type: array
          items:
            type: string
        prompt:
          description: Who must decide what. Empty once the game is over.
          type: string
        out:
          description: Empty unless the game goes on without this seat.
          type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicDescribedAction'
        ruled_out:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicRuledOut'
        legend:
          description: The pieces in play, and what they do.
          type: array
          items:
            $ref: '#/components/schemas/EpidemicTopic'
        ending:
          anyOf:
          - $ref: '#/components/schemas/EpidemicWordedEnding'
          - type: 'null'
        log:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicLogLine'
        how_to_play:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicTopic'
      required:
      - names
      - prompt
      - out
      - actions
      - ruled_out
      - legend
      - ending
      - log
      - how_to_play
    EpidemicDescribedAction:
      description: A legal action, with its words.
      type: object
      properties:
        label:
          description: Short, and unlike that of any other legal action.
          type: string
        group:
          description: A heading for like actions. It may be empty.
          type: string
        picks:
          description: What the action chooses within its group, such as dice.
          type: array
          items:
            type: string
        parts:
          description: 'What to tap for it: `data-part` names in the seat''s picture, or none.'
          type: array
          items:
            type: string
        help:
          description: What this kind of move does.
          type: string
        consequences:
          description: What will happen, whatever is hidden and however chance falls.
          type: array
          items:
            type: string
        result:
          description: Set if the action is sure to end the game at once.
          anyOf:
          - type: string
            description: 'Known values: `loss`, `win`.'
          - type: 'null'
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/EpidemicAction'
      required:
      - label
      - parts
      - help
      - consequences
      - result
      - seat
      - action
    EpidemicRuledOut:
      description: A move that a player would look for, and why it is not legal now.
      type: object
      properties:
        label:
          type: string
        rule:
          type: string
        detail:
          type: string
      required:
      - label
      - rule
      - detail
    EpidemicTopic:
      description: Sentences under a heading.
      type: object
      properties:
        title:
          type: string
        lines:
          type: array
          items:
            type: string
      required:
      - title
      - lines
    EpidemicWordedEnding:
      description: How a game ended, as told to one seat or to a spectator.
      type: object
      properties:
        result:
          description: For this seat. Null for a spectator.
          anyOf:
          - type: string
            description: 'Known values: `loss`, `win`.'
          - type: 'null'
        headline:
          description: Who won.
          type: string
        reasons:
          description: Why, in sentences.
          type: array
          items:
            type: string
      required:
      - result
      - headline
      - reasons
    EpidemicLogLine:
      description: An event in words.
      type: object
      properties:
        step:
          description: How many actions had been taken. The deal is 0.
          type: integer
        type:
          description: That of the event.
          type: string
        secret:
          type: boolean
        text:
          type: string
        by_bot:
          description: Whether a bot took this step for a person.
          type: boolean
      required:
      - step
      - type
      - secret
      - text
      - by_bot
    EpidemicMove:
      description: A bot's move. The game adds fields of its own.
      type: object
      properties:
        action:
          $ref: '#/components/schemas/EpidemicAction'
        win_probability:
          description: Null if there is no estimate.
          anyOf:
          - type: number
          - type: 'null'
        exact:
          description: Whether win_probability is proved.
          type: boolean
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAlternative'
        reason:
          description: Why this move. Only a result of release 1.1 lacks it.
          type: string
        line:
          description: The planned actions, up to the first shuffle.
          anyOf:
          - type: array
            items:
              discriminator:
                propertyName: type
                mapping:
                  research: '#/components/schemas/EpidemicResearchAction'
                  mutation: '#/components/schemas/EpidemicMutationAction'
                  infection: '#/components/schemas/EpidemicInfectionAction'
                  treatment: '#/components/schemas/EpidemicTreatmentAction'
                  event: '#/components/schemas/EpidemicEventAction'
                  take_token: '#/components/schemas/EpidemicTakeTokenAction'
                  end_turn: '#/components/schemas/EpidemicEndTurnAction'
                  advise: '#/components/schemas/EpidemicAdviseAction'
              $ref: '#/components/schemas/EpidemicAction'
          - type: 'null'
        bounds:
          description: Null unless the level is strong. Results stored by release 1.0.0 lack it.
          anyOf:
          - $ref: '#/components/schemas/EpidemicBounds'
          - type: 'null'
      required:
      - action
      - win_probability
      - exact
      - alternatives
      - line
    EpidemicAlternative:
      description: Another action that the bot weighed.
      type: object
      properties:
        action:
          $ref: '#/components/schemas/EpidemicAction'
        win_probability:
          description: Null if it got only a glance.
          anyOf:
          - type: number
          - type: 'null'
      required:
      - action
      - win_probability
    EpidemicBatch:
      description: The answers to a batch.
      type: object
      properties:
        items:
          description: In order; null until done.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/EpidemicBatchItem'
            - type: 'null'
      required:
      - items
    EpidemicBatchItem:
      description: Has either a `result` or an `error`.
      type: object
      properties:
        id:
          description: That of its request, if it had one.
          type: string
        result:
          $ref: '#/components/schemas/EpidemicMove'
        error:
          $ref: '#/components/schemas/EpidemicJobError'
      required: []
    EpidemicJobError:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        params:
          description: Each number and name that `detail` mentions.
          type: object
          additionalProperties: true
        pointer:
          type: string
        rule:
          type: string
        status:
          type: integer
      required:
      - code
      - detail
      - status
    EpidemicSimulation:
      description: The games played so far.
      type: object
      properties:
        games:
          type: integer
        seed:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicSeatRecord'
        endings:
          description: Counts by reason.
          type: object
          additionalProperties:
            type: integer
        unfinished:
          description: 'Games stopped at the cap on steps: nobody won.'
          type: integer
        mean_steps:
          type: number
        errors:
          description: Why some games are missing, if any are.
          type: array
          items:
            $ref: '#/components/schemas/EpidemicJobError'
        length:
          description: Once two deals are played.
          $ref: '#/components/schemas/EpidemicGameLength'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicGroupRecord'
        entries:
          description: With `rotate`.
          type: array
          items:
            $ref: '#/components/schemas/EpidemicEntryRecord'
        records:
          description: With `record`.
          type: array
          items:
            $ref: '#/components/schemas/EpidemicRecordedGame'
      required:
      - games
      - seed
      - seats
      - endings
      - unfinished
      - mean_steps
      - errors
    EpidemicSeatRecord:
      description: How one seat did.
      type: object
      properties:
        level:
          description: Its entry of `levels`; with `rotate`, `rotated`.
          type: string
        wins:
          type: integer
        win_rate:
          type: number
        interval:
          description: A 95% interval for win_rate.
          type: array
          items:
            type: number
      required:
      - level
      - wins
      - win_rate
      - interval
    EpidemicGameLength:
      description: The number of actions in a game.
      type: object
      properties:
        mean:
          type: number
        interval:
          description: A 95% interval for the mean.
          type: array
          items:
            type: number
        min:
          type: integer
        p10:
          type: integer
        p25:
          type: integer
        median:
          type: integer
        p75:
          type: integer
        p90:
          type: integer
        max:
          type: integer
      required:
      - mean
      - interval
      - min
      - p10
      - p25
      - median
      - p75
      - p90
      - max
    EpidemicGroupRecord:
      description: How the seats did that began in one group, such as those in the lead cart.
      type: object
      properties:
        by:
          description: What the seats are grouped by.
          type: string
        group:
          type: string
        seats:
          description: How many began in it, over all the games.
          type: integer
        wins:
          type: integer
        win_rate:
          type: number
        interval:
          description: A 95% interval for win_rate.
          type: array
          items:
            type: number
      required:
      - by
      - group
      - seats
      - wins
      - win_rate
      - interval
    EpidemicEntryRecord:
      description: How one entry of `levels` did, over all the seats.
      type: object
      properties:
        level:
          type: string
        wins:
          type: integer
        win_rate:
          type: number
        interval:
          description: A 95% interval for win_rate.
          type: array
          items:
            type: number
        difference:
          description: Its win_rate less that of the first entry.
          type: number
        difference_interval:
          description: At 95%, paired by deal.
          type: array
          items:
            type: number
      required:
      - level
      - wins
      - win_rate
      - interval
      - difference
      - difference_interval
    EpidemicRecordedGame:
      description: One game, as it was played.
      type: object
      properties:
        replay:
          $ref: '#/components/schemas/EpidemicReplay'
        levels:
          description: By seat.
          type: array
          items:
            type: string
        outcome:
          description: Null if it was stopped unfinished.
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
        game:
          description: Only a result of release 1.1 lacks it.
          type: string
      required:
      - replay
      - levels
      - outcome
    EpidemicReplay:
      description: 'A body for `replay`: from a deal, or from the `state` of a simulation that had one.'
      type: object
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        players:
          type: integer
        options:
          $ref: '#/components/schemas/EpidemicOptions'
        version:
          type: integer
        seed:
          type: string
        state:
          $ref: '#/components/schemas/EpidemicState'
      required:
      - actions
    EpidemicReview:
      description: The decisions that had a choice, in order. Until the job ends, those judged so far.
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicReviewedMove'
        errors:
          description: Why some are missing, if any are.
          type: array
          items:
            $ref: '#/components/schemas/EpidemicJobError'
        start:
          description: Only in Epidemic.
          anyOf:
          - $ref: '#/components/schemas/EpidemicReviewedStart'
          - type: 'null'
      required:
      - moves
      - errors
      - start
    EpidemicReviewedMove:
      description: One decision, beside the best that the search found for that seat.
      type: object
      properties:
        index:
          description: Into `actions`.
          type: integer
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/EpidemicAction'
        win_probability:
          type: number
        bounds:
          description: Proved. Only in Epidemic.
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
        best_action:
          $ref: '#/components/schemas/EpidemicAction'
        best_win_probability:
          type: number
        best_bounds:
          description: Proved. Only in Epidemic.
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
        loss:
          description: What the best move gains toward the seat's aim.
          type: number
        loss_interval:
          description: At 95%; in Epidemic it is proved.
          type: array
          items:
            type: number
        exact:
          description: Whether both probabilities are proved.
          type: boolean
        mistake:
          description: Whether all of loss_interval is over 0.02.
          type: boolean
      required:
      - index
      - seat
      - action
      - win_probability
      - bounds
      - best_action
      - best_win_probability
      - best_bounds
      - loss
      - loss_interval
      - exact
      - mistake
    EpidemicReviewedStart:
      description: The odds of best play from the deal, or from the state that the review began with.
      type: object
      properties:
        win_probability:
          type: number
        bounds:
          description: Proved.
          type: array
          items:
            type: number
        nearly_lost:
          description: Whether bounds end at 0.1 or less.
          type: boolean
      required:
      - win_probability
      - bounds
      - nearly_lost
    EpidemicSealedPosition:
      description: A sealed game as the caller sees it.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
        game_id:
          type: string
        step:
          description: How many actions have been taken.
          type: integer
        sealed_state:
          type: string
        seat:
          description: The caller's seat; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        view:
          $ref: '#/components/schemas/EpidemicView'
        events:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicEvent'
        bots:
          description: By seat; null for a player.
          type: array
          items:
            anyOf:
            - type: string
              description: 'Known values: `easy`, `medium`, `random`, `strong`.'
            - type: 'null'
        deadline:
          description: After this, a bot may move for the seat to act.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        seed_hash:
          description: The hex SHA-256 of the seed that `reveal` gives.
          type: string
        latest_state:
          description: If sealed_state is already spent, the one to go on from.
          anyOf:
          - type: string
          - type: 'null'
        seat_keys:
          description: From a setup for one person.
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
      required:
      - to_act
      - legal_actions
      - outcome
      - game_id
      - step
      - sealed_state
      - seat
      - view
      - events
      - bots
      - deadline
      - seed_hash
    EpidemicSealedChoices:
      description: Who must move in a sealed game, and what the caller may do.
      type: object
      properties:
        to_act:
          description: The seat that must move; null once it is over.
          anyOf:
          - type: integer
          - type: 'null'
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          - type: 'null'
        game_id:
          type: string
        step:
          description: How many actions have been taken.
          type: integer
      required:
      - to_act
      - legal_actions
      - outcome
      - game_id
      - step
    EpidemicInvitation:
      description: A table that waits for its players.
      type: object
      properties:
        game_id:
          type: string
        join_code:
          description: Any case, spaces and dashes are accepted in it.
          type: string
      required:
      - game_id
      - join_code
    EpidemicJoinedSeat:
      description: The caller's place at a table.
      type: object
      properties:
        game_id:
          type: string
        seat:
          type: integer
      required:
      - game_id
      - seat
    EpidemicUpdate:
      description: What is new in a game since a cursor.
      type: object
      properties:
        cursor:
          description: Send it with the next `sync`.
          type: string
        seat:
          description: The caller's seat; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicSeatStatus'
        position:
          description: Null before the deal, and when no step is new.
          anyOf:
          - $ref: '#/components/schemas/EpidemicSealedPosition'
          - type: 'null'
        next_join_code:
          description: 'For players: that of a rematch.'
          anyOf:
          - type: string
          - type: 'null'
        rewound:
          description: The cursor no longer fits, so the events start again at the deal.
          type: boolean
        status:
          type: string
          description: 'Known values: `cancelled`, `ended`, `open`, `playing`.'
        host:
          description: The seat of the person who joined first.
          anyOf:
          - type: integer
          - type: 'null'
        deadline:
          description: As a position's, which it may outdate.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        turn_timeout_seconds:
          description: As the invitation gave it.
          anyOf:
          - type: integer
          - type: 'null'
        expires_at:
          description: When the game is gone, unless it moves on.
          type: string
          format: date-time
        seed_given:
          description: Whether the backend chose the seed.
          type: boolean
        sealed_state:
          description: The token to keep, if it has changed with no new step.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - cursor
      - seat
      - seats
      - position
      - next_join_code
      - rewound
      - status
      - host
      - deadline
      - turn_timeout_seconds
      - expires_at
      - seed_given
      - sealed_state
    EpidemicSeatStatus:
      description: Who sits in one seat.
      type: object
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
        joined:
          description: False while the seat waits for a person.
          type: boolean
        bot:
          description: Null while a person plays the seat.
          anyOf:
          - type: string
            description: 'Known values: `easy`, `medium`, `random`, `strong`.'
          - type: 'null'
        status:
          type: string
          description: 'Known values: `free`, `left`, `present`, `resigned`.'
        bot_steps:
          description: How many steps a bot took for the seat's person.
          type: integer
        result:
          description: After the end. Whoever left or resigned has lost.
          anyOf:
          - type: string
            description: 'Known values: `loss`, `win`.'
          - type: 'null'
      required:
      - name
      - joined
      - bot
      - status
      - bot_steps
      - result
    EpidemicStory:
      description: A whole game with its secrets, as a body for `replay`.
      type: object
      properties:
        players:
          type: integer
        options:
          $ref: '#/components/schemas/EpidemicOptions'
        version:
          type: integer
        seed:
          type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        by_bot:
          description: The actions that a bot took for a person, if any.
          type: array
          items:
            type: integer
      required:
      - players
      - options
      - version
      - seed
      - actions
    EpidemicAction:
      oneOf:
      - $ref: '#/components/schemas/EpidemicResearchAction'
      - $ref: '#/components/schemas/EpidemicMutationAction'
      - $ref: '#/components/schemas/EpidemicInfectionAction'
      - $ref: '#/components/schemas/EpidemicTreatmentAction'
      - $ref: '#/components/schemas/EpidemicEventAction'
      - $ref: '#/components/schemas/EpidemicTakeTokenAction'
      - $ref: '#/components/schemas/EpidemicEndTurnAction'
      - $ref: '#/components/schemas/EpidemicAdviseAction'
      discriminator:
        propertyName: type
        mapping:
          research: '#/components/schemas/EpidemicResearchAction'
          mutation: '#/components/schemas/EpidemicMutationAction'
          infection: '#/components/schemas/EpidemicInfectionAction'
          treatment: '#/components/schemas/EpidemicTreatmentAction'
          event: '#/components/schemas/EpidemicEventAction'
          take_token: '#/components/schemas/EpidemicTakeTokenAction'
          end_turn: '#/components/schemas/EpidemicEndTurnAction'
          advise: '#/components/schemas/EpidemicAdviseAction'
    EpidemicOtherEvent:
      description: An event of a type that a later release added.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - row_dealt
            - region_seeded
            - turn_started
            - card_chosen
            - tokens_paid
            - disease_spread
            - research_advanced
            - mutation_advanced
            - specialists_moved
            - spaces_cured
            - card_halved
            - card_slid
            - row_shuffled
            - token_taken
            - advice_given
            - game_ended
        step:
          type: integer
          description: 'In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In a sealed game: a bot moved for a person.'
      required:
      - type
    EpidemicEvent:
      oneOf:
      - $ref: '#/components/schemas/EpidemicRowDealt'
      - $ref: '#/components/schemas/EpidemicRegionSeeded'
      - $ref: '#/components/schemas/EpidemicTurnStarted'
      - $ref: '#/components/schemas/EpidemicCardChosen'
      - $ref: '#/components/schemas/EpidemicTokensPaid'
      - $ref: '#/components/schemas/EpidemicDiseaseSpread'
      - $ref: '#/components/schemas/EpidemicResearchAdvanced'
      - $ref: '#/components/schemas/EpidemicMutationAdvanced'
      - $ref: '#/components/schemas/EpidemicSpecialistsMoved'
      - $ref: '#/components/schemas/EpidemicSpacesCured'
      - $ref: '#/components/schemas/EpidemicCardHalved'
      - $ref: '#/components/schemas/EpidemicCardSlid'
      - $ref: '#/components/schemas/EpidemicRowShuffled'
      - $ref: '#/components/schemas/EpidemicTokenTaken'
      - $ref: '#/components/schemas/EpidemicAdviceGiven'
      - $ref: '#/components/schemas/EpidemicGameEnded'
      - $ref: '#/components/schemas/EpidemicOtherEvent'
      discriminator:
        propertyName: type
        mapping:
          row_dealt: '#/components/schemas/EpidemicRowDealt'
          region_seeded: '#/components/schemas/EpidemicRegionSeeded'
          turn_started: '#/components/schemas/EpidemicTurnStarted'
          card_chosen: '#/components/schemas/EpidemicCardChosen'
          tokens_paid: '#/components/schemas/EpidemicTokensPaid'
          disease_spread: '#/components/schemas/EpidemicDiseaseSpread'
          research_advanced: '#/components/schemas/EpidemicResearchAdvanced'
          mutation_advanced: '#/components/schemas/EpidemicMutationAdvanced'
          specialists_moved: '#/components/schemas/EpidemicSpecialistsMoved'
          spaces_cured: '#/components/schemas/EpidemicSpacesCured'
          card_halved: '#/components/schemas/EpidemicCardHalved'
          card_slid: '#/components/schemas/EpidemicCardSlid'
          row_shuffled: '#/components/schemas/EpidemicRowShuffled'
          token_taken: '#/components/schemas/EpidemicTokenTaken'
          advice_given: '#/components/schemas/EpidemicAdviceGiven'
          game_ended: '#/components/schemas/EpidemicGameEnded'
          (other): '#/components/schemas/EpidemicOtherEvent'
    EpidemicMoveJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: move
          default: move
        game:
          type: string
          const: epidemic
          default: epidemic
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/EpidemicMove'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    EpidemicBatchJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: batch
          default: batch
        game:
          type: string
          const: epidemic
          default: epidemic
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/EpidemicBatch'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    EpidemicSimulationJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: simulate
          default: simulate
        game:
          type: string
          const: epidemic
          default: epidemic
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/EpidemicSimulation'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    EpidemicReviewJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: review
          default: review
        game:
          type: string
          const: epidemic
          default: epidemic
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/EpidemicReview'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    EpidemicSealedPositionJob:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          const: play
          default: play
        game:
          type: string
          const: epidemic
          default: epidemic
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          anyOf:
          - $ref: '#/components/schemas/EpidemicSealedPosition'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - result
      - error
      - expires_at
      - url
    EpidemicSetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 5
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
      required:
      - players
      additionalProperties: false
    EpidemicLegalActionsRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 4
          - type: 'null'
          description: List or accept only this seat's actions.
        view:
          anyOf:
          - $ref: '#/components/schemas/EpidemicView'
          - type: 'null'
          description: What one seat sees.
      required: []
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    EpidemicValidateRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        action:
          $ref: '#/components/schemas/EpidemicAction'
          description: The action to take.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 4
          - type: 'null'
          description: List or accept only this seat's actions.
        view:
          anyOf:
          - $ref: '#/components/schemas/EpidemicView'
          - type: 'null'
          description: What one seat sees.
      required:
      - action
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          - action
          properties:
            state:
              not:
                type: 'null'
            action:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          - action
          properties:
            view:
              not:
                type: 'null'
            action:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    EpidemicApplyRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/EpidemicState'
          description: An open state.
        action:
          $ref: '#/components/schemas/EpidemicAction'
          description: The action to take.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 4
          - type: 'null'
          description: List or accept only this seat's actions.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        chance:
          anyOf:
          - $ref: '#/components/schemas/EpidemicChance'
          - type: 'null'
          description: Real dice, or a script. Past its end, `rng` decides.
        ask_chance:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 1
            items:
              type: string
              enum:
              - rows
          - type: 'null'
          description: The kinds that `rng` may not decide.
      required:
      - state
      - action
      additionalProperties: false
    EpidemicViewRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/EpidemicState'
          description: An open state.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 4
          - type: 'null'
          description: Left out, a spectator.
      required:
      - state
      additionalProperties: false
    EpidemicReplayRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/EpidemicAction'
          description: In order.
        chances:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              anyOf:
              - $ref: '#/components/schemas/EpidemicChance'
              - type: 'null'
          - type: 'null'
          description: For each action, the chance that is given.
        by_bot:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              type: integer
              minimum: 0
              maximum: 4999
          - type: 'null'
          description: The actions that a bot took for a person.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 5
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      additionalProperties: false
      description: Give only one of `state` or `players`.
      if:
        anyOf:
        - required:
          - state
          - actions
          properties:
            state:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - players
          - actions
          properties:
            players:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    EpidemicRenderRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 4
          - type: 'null'
          description: Whose picture it is. With a state, left out, a spectator's.
        format:
          anyOf:
          - type: string
            enum:
            - svg
            - text
          - type: 'null'
          description: The default is svg. Text lists the legal actions.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
        view:
          anyOf:
          - $ref: '#/components/schemas/EpidemicView'
          - type: 'null'
          description: What one seat sees.
      required: []
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    EpidemicDescribeRequest:
      type: object
      properties:
        view:
          anyOf:
          - $ref: '#/components/schemas/EpidemicView'
          - type: 'null'
          description: What one seat sees.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 4
          - type: 'null'
          description: The reader. Left out, a spectator.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        actions:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              $ref: '#/components/schemas/EpidemicAction'
          - type: 'null'
          description: In order.
        chances:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              anyOf:
              - $ref: '#/components/schemas/EpidemicChance'
              - type: 'null'
          - type: 'null'
          description: For each action, the chance that is given.
        by_bot:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              type: integer
              minimum: 0
              maximum: 4999
          - type: 'null'
          description: The actions that a bot took for a person.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        since:
          anyOf:
          - type: integer
            minimum: -1
            maximum: 5000
          - type: 'null'
          description: Give the log after this step only.
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 5
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required: []
      additionalProperties: false
      description: Give only one of `view`, `state` or `players`.
      if:
        anyOf:
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
            actions:
              type: 'null'
            chances:
              type: 'null'
            by_bot:
              type: 'null'
            views:
              type: 'null'
            since:
              type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - state
          - actions
          properties:
            state:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            view:
              type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - players
          - actions
          properties:
            players:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            view:
              type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    EpidemicBudget:
      type: object
      properties:
        iterations:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200000
          - type: 'null'
          description: About 0.1 ms each.
        milliseconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 20000
          - type: 'null'
          description: Time to think.
      required: []
      additionalProperties: false
      description: Give only one of `iterations` or `milliseconds`.
      if:
        anyOf:
        - required:
          - iterations
          properties:
            iterations:
              not:
                type: 'null'
            milliseconds:
              type: 'null'
        - required:
          - milliseconds
          properties:
            milliseconds:
              not:
                type: 'null'
            iterations:
              type: 'null'
      else:
        not: {}
    EpidemicAiMoveRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          - type: 'null'
          description: For each move. The default is 500 ms.
        view:
          anyOf:
          - $ref: '#/components/schemas/EpidemicView'
          - type: 'null'
          description: What one seat sees.
      required: []
      additionalProperties: false
      description: Give only one of `state` or `view`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    EpidemicBatchMove:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          - type: 'null'
          description: For each move. The default is 500 ms.
        id:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Any name of yours, which the request's item repeats.
        view:
          anyOf:
          - $ref: '#/components/schemas/EpidemicView'
          - type: 'null'
          description: What one seat sees.
        sealed_state:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 65536
          - type: 'null'
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
      required: []
      additionalProperties: false
      description: Give only one of `state`, `view` or `sealed_state`.
      if:
        anyOf:
        - required:
          - state
          properties:
            state:
              not:
                type: 'null'
            view:
              type: 'null'
            sealed_state:
              type: 'null'
            seat_key:
              type: 'null'
        - required:
          - view
          properties:
            view:
              not:
                type: 'null'
            state:
              type: 'null'
            sealed_state:
              type: 'null'
            seat_key:
              type: 'null'
        - required:
          - sealed_state
          properties:
            sealed_state:
              not:
                type: 'null'
            state:
              type: 'null'
            view:
              type: 'null'
      else:
        not: {}
    EpidemicAiBatchRequest:
      type: object
      properties:
        requests:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/EpidemicBatchMove'
          description: The moves wanted.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          - type: 'null'
          description: For each move. The default is 1000 iterations.
      required:
      - requests
      additionalProperties: false
    EpidemicAiSimulateRequest:
      type: object
      properties:
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 5
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        levels:
          type: array
          minItems: 1
          maxItems: 5
          items:
            type: string
            pattern: ^(random|easy|medium|strong)(?::([1-9][0-9]{0,8})(ms)?)?$
          description: One for each seat.
        games:
          type: integer
          minimum: 1
          maximum: 100000
          description: How many to play.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          - type: 'null'
          description: For each move. The default is 1000 iterations.
        rotate:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Play each deal once for each seat, moving the entries round.
        record:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Keep the games, of which there may then be 1000.
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
      required:
      - levels
      - games
      additionalProperties: false
      description: Give only one of `players` or `state`.
      if:
        anyOf:
        - required:
          - players
          - levels
          - games
          properties:
            players:
              not:
                type: 'null'
            levels:
              not:
                type: 'null'
            games:
              not:
                type: 'null'
            state:
              type: 'null'
        - required:
          - state
          - levels
          - games
          properties:
            state:
              not:
                type: 'null'
            levels:
              not:
                type: 'null'
            games:
              not:
                type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
      else:
        not: {}
    EpidemicAiReviewRequest:
      type: object
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/EpidemicState'
          - type: 'null'
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/EpidemicAction'
          description: In order.
        chances:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              anyOf:
              - $ref: '#/components/schemas/EpidemicChance'
              - type: 'null'
          - type: 'null'
          description: For each action, the chance that is given.
        by_bot:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5000
            items:
              type: integer
              minimum: 0
              maximum: 4999
          - type: 'null'
          description: The actions that a bot took for a person.
        views:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Add what each seat, and a spectator, may be shown.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 4
          - type: 'null'
          description: Judge only this seat's decisions.
        budget:
          anyOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          - type: 'null'
          description: For each move. The default is 2000 iterations.
        players:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 5
          - type: 'null'
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      additionalProperties: false
      description: Give only one of `state` or `players`.
      if:
        anyOf:
        - required:
          - state
          - actions
          properties:
            state:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            players:
              type: 'null'
            options:
              type: 'null'
            version:
              type: 'null'
            seed:
              type: 'null'
        - required:
          - players
          - actions
          properties:
            players:
              not:
                type: 'null'
            actions:
              not:
                type: 'null'
            state:
              type: 'null'
      else:
        not: {}
    EpidemicBot:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: The bot's seat.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
      required:
      - seat
      additionalProperties: false
    EpidemicSealedSetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 5
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        bots:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              $ref: '#/components/schemas/EpidemicBot'
          - type: 'null'
          description: The seats that bots play.
        turn_timeout_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2592000
          - type: 'null'
          description: After this long, a bot may move for a seat.
        seat_key_hashes:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              anyOf:
              - type: string
                pattern: ^[0-9a-fA-F]{64}$
              - type: 'null'
          - type: 'null'
          description: For each seat, the hex SHA-256 of its own key; null for a bot.
      required:
      - players
      additionalProperties: false
    EpidemicSealedViewRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        since:
          anyOf:
          - type: integer
            minimum: -1
            maximum: 5000
          - type: 'null'
          description: Give the events after this step; the deal is 0.
      required:
      - sealed_state
      additionalProperties: false
    EpidemicSealedLegalActionsRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
      additionalProperties: false
    EpidemicSealedValidateRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/EpidemicAction'
          description: The action to take.
      required:
      - sealed_state
      - action
      additionalProperties: false
    EpidemicSealedApplyRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/EpidemicAction'
          description: The action to take.
      required:
      - sealed_state
      - action
      additionalProperties: false
    EpidemicSealedRenderRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        format:
          anyOf:
          - type: string
            enum:
            - svg
            - text
          - type: 'null'
          description: The default is svg. Text lists the legal actions.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
      required:
      - sealed_state
      additionalProperties: false
    EpidemicSealedDescribeRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        names:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              anyOf:
              - type: string
                minLength: 0
                maxLength: 40
              - type: 'null'
          - type: 'null'
          description: What to call the seats.
        since:
          anyOf:
          - type: integer
            minimum: -1
            maximum: 5000
          - type: 'null'
          description: Give the log after this step only.
      required:
      - sealed_state
      additionalProperties: false
    EpidemicSealedAiMoveRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The default is strong.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          anyOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          - type: 'null'
          description: For each move. The default is 500 ms.
      required:
      - sealed_state
      additionalProperties: false
    EpidemicSealedAiPlayRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
      additionalProperties: false
    EpidemicEndedGame:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
      required:
      - game_id
      additionalProperties: false
    EpidemicSealedInviteRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 5
          description: How many seats.
        options:
          anyOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          - type: 'null'
          description: They travel in the state from here on.
        version:
          anyOf:
          - type: integer
            enum:
            - 1
          - type: 'null'
          description: The version of the rules. Left out, 1.
        bots:
          anyOf:
          - type: array
            minItems: 0
            maxItems: 5
            items:
              $ref: '#/components/schemas/EpidemicBot'
          - type: 'null'
          description: The seats that bots play.
        turn_timeout_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2592000
          - type: 'null'
          description: After this long, a bot may move for a seat.
        after:
          anyOf:
          - $ref: '#/components/schemas/EpidemicEndedGame'
          - type: 'null'
          description: Offers its players a rematch.
        reference:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Only webhooks repeat it.
        seed:
          anyOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
          description: From a backend only, for a deal that several tables play alike.
      required:
      - players
      additionalProperties: false
    EpidemicSealedJoinRequest:
      type: object
      properties:
        join_code:
          type: string
          minLength: 1
          maxLength: 64
          description: From `sealed/invite`.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: 'A random secret, such as a UUID: back it up.'
        name:
          anyOf:
          - type: string
            minLength: 0
            maxLength: 40
          - type: 'null'
          description: Shown to everyone at the table.
      required:
      - join_code
      - seat_key
      additionalProperties: false
    EpidemicSealedSyncRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: Left out, the caller is a spectator.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
        sealed_state:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 65536
          - type: 'null'
          description: Brings back a game that Redis lost.
      required:
      - game_id
      additionalProperties: false
    EpidemicSealedRevealRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
      required:
      - game_id
      additionalProperties: false
    EpidemicSealedStartRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        level:
          anyOf:
          - type: string
            enum:
            - random
            - easy
            - medium
            - strong
          - type: 'null'
          description: The bots'. The default is strong.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      additionalProperties: false
    EpidemicSealedRemoveRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: The seat.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat
      additionalProperties: false
    EpidemicSealedCancelRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      additionalProperties: false
    EpidemicSealedLeaveRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat_key
      additionalProperties: false
    EpidemicSealedReturnRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat_key
      additionalProperties: false
    EpidemicSealedResignRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      additionalProperties: false
    EpidemicSealedRekeyRequest:
      type: object
      properties:
        game_id:
          type: string
          pattern: ^[0-9a-f]{32}(-[0-9a-f]{2})?$
          description: The game.
        seat_key:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 256
          - type: 'null'
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: The seat.
        seat_key_hash:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: The hex SHA-256 of the new key.
        cursor:
          anyOf:
          - type: string
            pattern: ^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$
          - type: 'null'
          description: From the last answer.
      required:
      - game_id
      - seat
      - seat_key_hash
      additionalProperties: false
    Job:
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
      oneOf:
      - $ref: '#/components/schemas/Bristol1350MoveJob'
      - $ref: '#/components/schemas/Bristol1350BatchJob'
      - $ref: '#/components/schemas/Bristol1350SimulationJob'
      - $ref: '#/components/schemas/Bristol1350ReviewJob'
      - $ref: '#/components/schemas/Bristol1350SealedPositionJob'
      - $ref: '#/components/schemas/EpidemicMoveJob'
      - $ref: '#/components/schemas/EpidemicBatchJob'
      - $ref: '#/components/schemas/EpidemicSimulationJob'
      - $ref: '#/components/schemas/EpidemicReviewJob'
      - $ref: '#/components/schemas/EpidemicSealedPositionJob'
    TableStarted:
      description: An invited game was dealt.
      type: object
      properties:
        game:
          type: string
        game_id:
          type: string
        reference:
          description: As `sealed/invite` was given it.
          anyOf:
          - type: string
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatStatus'
      required:
      - game
      - game_id
      - reference
      - seats
    SeatStatus:
      description: Who sits in one seat.
      type: object
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
        joined:
          description: False while the seat waits for a person.
          type: boolean
        bot:
          description: Null while a person plays the seat.
          anyOf:
          - type: string
            description: 'Known values: `easy`, `medium`, `random`, `strong`.'
          - type: 'null'
        status:
          type: string
          description: 'Known values: `free`, `left`, `present`, `resigned`.'
        bot_steps:
          description: How many steps a bot took for the seat's person.
          type: integer
        result:
          description: After the end. Whoever left or resigned has lost.
          anyOf:
          - type: string
            description: 'Known values: `loss`, `win`.'
          - type: 'null'
      required:
      - name
      - joined
      - bot
      - status
      - bot_steps
      - result
    TableTurn:
      description: The decision passed to a person from another seat, or from the deal.
      type: object
      properties:
        game:
          type: string
        game_id:
          type: string
        reference:
          description: As `sealed/invite` was given it.
          anyOf:
          - type: string
          - type: 'null'
        step:
          type: integer
        seat:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - game
      - game_id
      - reference
      - step
      - seat
      - deadline
    TableEnded:
      description: An invited game ended, or was cancelled.
      type: object
      properties:
        game:
          type: string
        game_id:
          type: string
        reference:
          description: As `sealed/invite` was given it.
          anyOf:
          - type: string
          - type: 'null'
        step:
          description: -1 before the deal.
          type: integer
        status:
          type: string
          description: 'Known values: `cancelled`, `ended`, `open`, `playing`.'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatStatus'
      required:
      - game
      - game_id
      - reference
      - step
      - status
      - outcome
      - seats
    Outcome:
      description: Why the game ended, and which seats won.
      type: object
      properties:
        reason:
          type: string
          maxLength: 40
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999
          maxItems: 64
      required:
      - reason
      - winners
      additionalProperties: false
    JobEnded:
      description: A batch, simulation or review ended.
      type: object
      properties:
        game:
          type: string
        id:
          type: string
        kind:
          type: string
        status:
          type: string
      required:
      - game
      - id
      - kind
      - status
    TableStartedWebhook:
      type: object
      properties:
        type:
          type: string
          const: game.started
          default: game.started
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/TableStarted'
      required:
      - type
      - timestamp
      - data
    TableTurnWebhook:
      type: object
      properties:
        type:
          type: string
          const: game.turn
          default: game.turn
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/TableTurn'
      required:
      - type
      - timestamp
      - data
    TableEndedWebhook:
      type: object
      properties:
        type:
          type: string
          const: game.ended
          default: game.ended
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/TableEnded'
      required:
      - type
      - timestamp
      - data
    JobEndedWebhook:
      type: object
      properties:
        type:
          type: string
          const: job.ended
          default: job.ended
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/JobEnded'
      required:
      - type
      - timestamp
      - data
  responses:
    Problem400:
      description: '`malformed_json`, `malformed_request`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: '`unauthorized`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem403:
      description: '`forbidden`, `wrong_seat_key`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem404:
      description: '`not_found`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem405:
      description: '`method_not_allowed`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem408:
      description: '`request_timeout`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem409:
      description: '`illegal_action`, `impossible_state`, `invalid_options`, `game_over`, `chance_needed`,
        `impossible_chance`, `invalid_seal`, `seal_expired`, `state_spent`, `table_full`, `game_not_over`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: '`too_large`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem415:
      description: '`unsupported_media_type`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: '`invalid_request`, `unsupported_version`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem429:
      description: '`rate_limited`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          required: true
          schema:
            type: integer
    Problem500:
      description: '`internal_error`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: '`queue_full`, `unavailable`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          required: true
          schema:
            type: integer
  securitySchemes:
    api_key:
      type: http
      scheme: bearer
      description: If the operator set any.
