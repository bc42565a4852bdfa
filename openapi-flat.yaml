openapi: 3.0.3
info:
  title: Referee
  version: 1.2.0
  description: 'Board-game rules as a service. Send a state and an action, and get the next state.


    Seats count from 0. Unknown fields in a request are refused, and an optional field that is null

    counts as left out. Answers may gain fields, event types, codes and statuses. A game''s states, views

    and actions are fixed by its `version`.


    This is the flat edition of /openapi.yaml, for generators. Each game has one class

    for its actions and one for its events: `type` says which fields are in use.'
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
          description: 'Known values: `1`.'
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
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
            text/*:
              schema:
                type: string
                format: binary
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
            text/*:
              schema:
                type: string
                format: binary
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          description: 'Known values: `1`.'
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
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
            text/*:
              schema:
                type: string
                format: binary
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      responses:
        '200':
          description: '`image/svg+xml`, or `text/plain` if `format` says so.'
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
            text/*:
              schema:
                type: string
                format: binary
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
      parameters:
      - name: wait
        in: query
        description: Hold the answer until what it waits for happens, at most this many seconds.
        schema:
          type: number
          minimum: 0
          maximum: 30
          format: double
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
          format: double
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
security:
- {}
- api_key: []
components:
  schemas:
    GameList:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - games
      description: The games on offer.
    GameSummary:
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
          type: boolean
          description: Whether all seats win or lose together.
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
      description: A game on offer.
    Health:
      type: object
      properties:
        status:
          type: string
        version:
          type: string
        build:
          type: string
          description: 'How the engines run: compiled or interpreted.'
      required:
      - status
      - version
      - build
      description: The service is up.
    Limits:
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
      description: Every limit in force, by name.
    Readiness:
      type: object
      properties:
        status:
          type: string
        workers:
          type: integer
        warnings:
          type: array
          items:
            type: string
          description: Such as a Redis that may evict jobs.
      required:
      - status
      - workers
      description: Redis takes new work, and this many workers are alive.
    Problem:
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
          type: string
          nullable: true
          description: A code from the game's listing.
        params:
          type: object
          additionalProperties: true
          nullable: true
        index:
          type: integer
          nullable: true
          description: The refused action of a replay.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        latest_state:
          type: string
          nullable: true
          description: With state_spent.
      required:
      - type
      - title
      - status
      - code
      - detail
      description: An error. `code` is stable, and `detail` says what to change.
    Fault:
      type: object
      properties:
        pointer:
          type: string
        detail:
          type: string
      required:
      - pointer
      - detail
      description: What is wrong with one field. `pointer` is a JSON Pointer into the request body.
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
          type: object
          additionalProperties: true
          description: Each number and name that `detail` mentions.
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
    Bristol1350Options:
      type: object
      properties:
        ruleset:
          type: string
          nullable: true
          description: 'In basic, the default, an infected player can be cured. In published the plague
            lasts, and infected players try to stop any escape. Known values: `basic`, `published`.'
        strain:
          type: string
          nullable: true
          description: 'How easily the plague spreads. The default is normal. Mild mixes only one card
            of each rider, and violent can infect a pawn in the deal. Known values: `mild`, `normal`,
            `violent`.'
        characters:
          type: array
          maxItems: 16
          items:
            type: string
            description: 'Known values: `barmaid`, `chandler`, `cooper`, `countess`, `friar`, `knight`,
              `mason`, `outlaw`, `sheriff`.'
          nullable: true
          description: Names for the pawns, in seat order. They have no powers.
        components:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Pieces'
          nullable: true
          description: 'Your own road or decks. {"gate": 9} makes a short game.'
      description: How the game is played.
    Bristol1350Pieces:
      type: object
      properties:
        starts:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Starts'
          nullable: true
        gate:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        symptoms:
          allOf:
          - $ref: '#/components/schemas/Bristol1350SymptomCopies'
          nullable: true
        remedies:
          allOf:
          - $ref: '#/components/schemas/Bristol1350RemedyCopies'
          nullable: true
      description: The road and the decks. Each number left out keeps its standard value.
    Bristol1350Starts:
      type: object
      properties:
        birch:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        cedar:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        oak:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
      description: The space on which each cart starts.
    Bristol1350SymptomCopies:
      type: object
      properties:
        '1':
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        '2':
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        '3':
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        '4':
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
      description: How many symptom cards there are of each value.
    Bristol1350RemedyCopies:
      type: object
      properties:
        arsenic/leeches:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        arsenic/pomander:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        arsenic/whip:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        chicken/leeches:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        chicken/pomander:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        chicken/whip:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        emeralds/leeches:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        emeralds/pomander:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        emeralds/whip:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        arsenic/chicken:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        arsenic/emeralds:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        chicken/emeralds:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        leeches/pomander:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        leeches/whip:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        pomander/whip:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
      description: How many copies there are of each remedy card. One that `standard` lacks has none.
    Bristol1350State:
      type: object
      properties:
        game:
          type: string
          nullable: true
          description: 'Known values: `bristol-1350`.'
        version:
          type: integer
          nullable: true
          description: 'Known values: `1`.'
        players:
          type: integer
          minimum: 1
          maximum: 9
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        first:
          type: integer
          minimum: 0
          maximum: 999
          description: The pawn that takes this round's first turn.
        turn:
          type: integer
          minimum: 0
          maximum: 999
          description: Whose turn it is, also during a whip window.
        phase:
          type: string
          nullable: true
          description: 'Known values: `action`, `chicken`, `emeralds`, `leeches`, `over`, `pomander`,
            `remedy`, `whip`.'
        pending:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Pending'
          nullable: true
        dice:
          type: array
          minItems: 6
          maxItems: 6
          items:
            $ref: '#/components/schemas/Bristol1350Die'
        remedy_discard:
          type: array
          maxItems: 200
          items:
            type: string
            description: 'Known values: `arsenic/chicken`, `arsenic/emeralds`, `arsenic/leeches`, `arsenic/pomander`,
              `arsenic/whip`, `chicken/emeralds`, `chicken/leeches`, `chicken/pomander`, `chicken/whip`,
              `emeralds/leeches`, `emeralds/pomander`, `emeralds/whip`, `leeches/pomander`, `leeches/whip`,
              `pomander/whip`.'
          nullable: true
        last_round:
          type: integer
          minimum: 1
          maximum: 1000000
          nullable: true
          description: 'In published: the round after which the gates close.'
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
        memory:
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Bristol1350Memory'
          nullable: true
        pawns:
          type: array
          maxItems: 16
          items:
            $ref: '#/components/schemas/Bristol1350Pawn'
        carts:
          type: array
          maxItems: 8
          items:
            $ref: '#/components/schemas/Bristol1350Cart'
          description: Lead cart first.
        symptom_deck:
          type: array
          maxItems: 200
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
        symptom_discard:
          type: array
          maxItems: 200
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
        remedy_deck:
          type: array
          maxItems: 200
          items:
            type: string
            description: 'Known values: `arsenic/chicken`, `arsenic/emeralds`, `arsenic/leeches`, `arsenic/pomander`,
              `arsenic/whip`, `chicken/emeralds`, `chicken/leeches`, `chicken/pomander`, `chicken/whip`,
              `emeralds/leeches`, `emeralds/pomander`, `emeralds/whip`, `leeches/pomander`, `leeches/whip`,
              `pomander/whip`.'
          nullable: true
        infected_rounds:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: 'In basic: the secret count toward last_healthy.'
        rng:
          type: string
          maxLength: 256
          nullable: true
      required:
      - players
      - round
      - first
      - turn
      - dice
      - pawns
      - carts
      description: A whole game of Bristol 1350, secrets included. Decks are listed top first.
    Bristol1350Pending:
      type: object
      properties:
        rerolled:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: The two dice of this turn's action, for a chicken.
        rerolls_left:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: In phase chicken.
        move:
          type: string
          nullable: true
          description: 'In phase whip: the move. Known values: `dash`, `elbow`, `push`.'
        pushed:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: 'In phase whip: a push''s victim.'
        asked:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: 'In phase whip: who must answer.'
        drawn:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
          description: In phases leeches and pomander. Only the drawer sees it.
      description: What the turn so far leaves open.
    Bristol1350Die:
      type: object
      properties:
        cart:
          type: string
          description: 'Known values: `birch`, `cedar`, `oak`.'
        face:
          type: string
          description: 'Known values: `apple`, `rat`.'
        locked:
          type: boolean
          nullable: true
      required:
      - cart
      - face
      description: A die and the face that it shows.
    Bristol1350Outcome:
      type: object
      properties:
        reason:
          type: string
          maxLength: 40
        winners:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
      required:
      - reason
      - winners
      description: Why the game ended, and which seats won.
    Bristol1350Memory:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `cart_left`, `deal`, `leech`, `mingle`, `out`, `peek`, `pomander`,
            `round_end`.'
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        pawns:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
        cart:
          type: string
          nullable: true
          description: 'Known values: `birch`, `cedar`, `oak`.'
        card:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        groups:
          type: array
          maxItems: 3
          items:
            type: array
            maxItems: 64
            items:
              type: integer
              minimum: 0
              maximum: 999
          nullable: true
        seen:
          type: array
          maxItems: 3
          items:
            $ref: '#/components/schemas/Bristol1350Seen'
          nullable: true
      required:
      - type
      - round
      description: 'Something that bears on who holds which symptoms. Only `seen` is secret.


        `pawns` took part; for `peek`, the player and then the ghost, with the `card` looked at. `round_end`
        lists the riders of each occupied cart in `groups`.'
    Bristol1350Seen:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 999
        before:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
        after:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
        drawn:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
        symptom:
          type: integer
          minimum: 1
          maximum: 4
          nullable: true
      required:
      - seat
      description: What one seat learned. `symptom` is the card that it placed or peeked at.
    Bristol1350Pawn:
      type: object
      properties:
        character:
          type: string
          nullable: true
          description: 'Known values: `barmaid`, `chandler`, `cooper`, `countess`, `friar`, `knight`,
            `mason`, `outlaw`, `sheriff`.'
        symptoms:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 4
        remedies:
          type: array
          maxItems: 200
          items:
            type: string
            description: 'Known values: `arsenic/chicken`, `arsenic/emeralds`, `arsenic/leeches`, `arsenic/pomander`,
              `arsenic/whip`, `chicken/emeralds`, `chicken/leeches`, `chicken/pomander`, `chicken/whip`,
              `emeralds/leeches`, `emeralds/pomander`, `emeralds/whip`, `leeches/pomander`, `leeches/whip`,
              `pomander/whip`.'
          nullable: true
        plagued:
          type: boolean
          nullable: true
      required:
      - symptoms
      description: A player or a ghost. Its number is its index, and it is out if it rides no cart.
    Bristol1350Cart:
      type: object
      properties:
        name:
          type: string
          description: 'Known values: `birch`, `cedar`, `oak`.'
        space:
          type: integer
          minimum: 0
          maximum: 999
        riders:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
        leeched:
          type: array
          maxItems: 200
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
      required:
      - name
      - space
      - riders
      description: A cart in the city. Riders are listed front first.
    Bristol1350View:
      type: object
      properties:
        game:
          type: string
          nullable: true
          description: 'Known values: `bristol-1350`.'
        version:
          type: integer
          nullable: true
          description: 'Known values: `1`.'
        players:
          type: integer
          minimum: 1
          maximum: 9
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        first:
          type: integer
          minimum: 0
          maximum: 999
          description: The pawn that takes this round's first turn.
        turn:
          type: integer
          minimum: 0
          maximum: 999
          description: Whose turn it is, also during a whip window.
        phase:
          type: string
          nullable: true
          description: 'Known values: `action`, `chicken`, `emeralds`, `leeches`, `over`, `pomander`,
            `remedy`, `whip`.'
        pending:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Pending'
          nullable: true
        dice:
          type: array
          minItems: 6
          maxItems: 6
          items:
            $ref: '#/components/schemas/Bristol1350Die'
        remedy_discard:
          type: array
          maxItems: 200
          items:
            type: string
            description: 'Known values: `arsenic/chicken`, `arsenic/emeralds`, `arsenic/leeches`, `arsenic/pomander`,
              `arsenic/whip`, `chicken/emeralds`, `chicken/leeches`, `chicken/pomander`, `chicken/whip`,
              `emeralds/leeches`, `emeralds/pomander`, `emeralds/whip`, `leeches/pomander`, `leeches/whip`,
              `pomander/whip`.'
          nullable: true
        last_round:
          type: integer
          minimum: 1
          maximum: 1000000
          nullable: true
          description: 'In published: the round after which the gates close.'
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
        memory:
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Bristol1350Memory'
          nullable: true
        seat:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        gate:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        pawns:
          type: array
          maxItems: 16
          items:
            $ref: '#/components/schemas/Bristol1350PawnView'
        carts:
          type: array
          maxItems: 8
          items:
            $ref: '#/components/schemas/Bristol1350CartView'
          description: Lead cart first.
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
      description: What one seat sees, or a spectator when `seat` is null. `gate` is ignored on input.
    Bristol1350PawnView:
      type: object
      properties:
        character:
          type: string
          description: 'Known values: `barmaid`, `chandler`, `cooper`, `countess`, `friar`, `knight`,
            `mason`, `outlaw`, `sheriff`.'
        ghost:
          type: boolean
          nullable: true
        symptoms:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
        plagued:
          type: boolean
          nullable: true
        remedies:
          type: array
          maxItems: 200
          items:
            type: string
            description: 'Known values: `arsenic/chicken`, `arsenic/emeralds`, `arsenic/leeches`, `arsenic/pomander`,
              `arsenic/whip`, `chicken/emeralds`, `chicken/leeches`, `chicken/pomander`, `chicken/whip`,
              `emeralds/leeches`, `emeralds/pomander`, `emeralds/whip`, `leeches/pomander`, `leeches/whip`,
              `pomander/whip`.'
          nullable: true
        remedy_count:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - character
      - remedy_count
      description: A pawn as one seat sees it. What is hidden is null.
    Bristol1350CartView:
      type: object
      properties:
        name:
          type: string
          description: 'Known values: `birch`, `cedar`, `oak`.'
        space:
          type: integer
          minimum: 0
          maximum: 999
        riders:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
        leeched_count:
          type: integer
          minimum: 0
          maximum: 999
      required:
      - name
      - space
      - riders
      - leeched_count
      description: A cart as everyone sees it.
    Bristol1350Components:
      type: object
      properties:
        carts:
          type: array
          items:
            type: string
        seats_per_cart:
          type: integer
        dice:
          type: integer
        characters:
          type: array
          items:
            type: string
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
          type: array
          items:
            type: string
          description: Fields whose values are ours, not the publisher's.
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
      description: The pieces. `standard` is in the format of `options.components`.
    Bristol1350Seating:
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
      description: How a game for this many players starts. `riders` is for birch, cedar and oak.
    Bristol1350Chance:
      type: object
      properties:
        dice:
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Bristol1350Die'
          description: The dice of one roll go by rising number.
        symptoms:
          type: array
          maxItems: 1000
          items:
            type: integer
            minimum: 0
            maximum: 999
          description: The cards drawn from that deck.
        remedies:
          type: array
          maxItems: 1000
          items:
            type: string
            description: 'Known values: `arsenic/chicken`, `arsenic/emeralds`, `arsenic/leeches`, `arsenic/pomander`,
              `arsenic/whip`, `chicken/emeralds`, `chicken/leeches`, `chicken/pomander`, `chicken/whip`,
              `emeralds/leeches`, `emeralds/pomander`, `emeralds/whip`, `leeches/pomander`, `leeches/whip`,
              `pomander/whip`.'
          description: The cards drawn from that deck.
        mingles:
          type: array
          maxItems: 1000
          items: {}
          description: The hands dealt back, from the front.
        leeched:
          type: array
          maxItems: 1000
          items:
            type: integer
            minimum: 0
            maximum: 999
          description: Which of several goes into a mingle.
      description: Chance that the caller gives. Each list is used in order.
    Bristol1350GameDetails:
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
          type: boolean
          description: Whether all seats win or lose together.
        versions:
          type: array
          items:
            type: integer
        url:
          type: string
        version:
          type: integer
          description: The version that this answer describes.
        options:
          type: object
          additionalProperties: true
          description: The JSON Schema of `options`.
        components:
          $ref: '#/components/schemas/Bristol1350Components'
        levels:
          type: array
          items:
            type: string
        rules:
          type: object
          additionalProperties:
            type: string
          description: Each `rule` of an illegal_action.
        state_rules:
          type: object
          additionalProperties:
            type: string
          description: Each `rule` of an impossible_state.
        rule_params:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'By rule: the names in `params`.'
        state_rule_params:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'By rule: the names in `params`.'
        rule_sentences:
          type: object
          additionalProperties: true
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
        state_rule_sentences:
          type: object
          additionalProperties: true
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
        endings:
          type: object
          additionalProperties:
            type: string
          description: Each `reason` of an outcome.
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
      description: All that a client needs for a set-up screen and a board.
    Bristol1350Position:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
        state:
          $ref: '#/components/schemas/Bristol1350State'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Event'
        seed:
          type: string
          description: When this call set the game up.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Perspective'
          description: 'With views: true.'
        spectator:
          $ref: '#/components/schemas/Bristol1350Perspective'
        chance_left:
          $ref: '#/components/schemas/Bristol1350Chance'
      required:
      - legal_actions
      - state
      - events
      description: A state with all its secrets, and the events that led to it.
    Bristol1350Perspective:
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
      description: All that a backend may forward to one player, or to a spectator.
    Bristol1350Choices:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
      required:
      - legal_actions
      description: Who must move, and what they may do.
    Bristol1350Verdict:
      type: object
      properties:
        legal:
          type: boolean
        rule:
          type: string
        detail:
          type: string
        params:
          type: object
          additionalProperties: true
          description: Each number and name that `detail` mentions.
      required:
      - legal
      description: Whether an action is legal, and if not, the rule that it breaks.
    Bristol1350SeatView:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
        view:
          $ref: '#/components/schemas/Bristol1350View'
      required:
      - legal_actions
      - view
      description: What one seat sees, and may do.
    Bristol1350Description:
      type: object
      properties:
        names:
          type: array
          items:
            type: string
          description: By seat, and then any pawns without a player.
        prompt:
          type: string
          description: Who must decide what. Empty once the game is over.
        out:
          type: string
          description: Empty unless the game goes on without this seat.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350DescribedAction'
        ruled_out:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350RuledOut'
        legend:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Topic'
          description: The pieces in play, and what they do.
        ending:
          allOf:
          - $ref: '#/components/schemas/Bristol1350WordedEnding'
          nullable: true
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
      - log
      - how_to_play
      description: What one seat sees, in English. Every string is plain text, and may change in any release.
    Bristol1350DescribedAction:
      type: object
      properties:
        label:
          type: string
          description: Short, and unlike that of any other legal action.
        group:
          type: string
          description: A heading for like actions. It may be empty.
        picks:
          type: array
          items:
            type: string
          description: What the action chooses within its group, such as dice.
        parts:
          type: array
          items:
            type: string
          description: 'What to tap for it: `data-part` names in the seat''s picture, or none.'
        help:
          type: string
          description: What this kind of move does.
        consequences:
          type: array
          items:
            type: string
          description: What will happen, whatever is hidden and however chance falls.
        result:
          type: string
          nullable: true
          description: Set if the action is sure to end the game at once.
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/Bristol1350Action'
      required:
      - label
      - parts
      - help
      - consequences
      - seat
      - action
      description: A legal action, with its words.
    Bristol1350RuledOut:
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
      description: A move that a player would look for, and why it is not legal now.
    Bristol1350Topic:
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
      description: Sentences under a heading.
    Bristol1350WordedEnding:
      type: object
      properties:
        result:
          type: string
          nullable: true
          description: For this seat. Null for a spectator.
        headline:
          type: string
          description: Who won.
        reasons:
          type: array
          items:
            type: string
          description: Why, in sentences.
      required:
      - headline
      - reasons
      description: How a game ended, as told to one seat or to a spectator.
    Bristol1350LogLine:
      type: object
      properties:
        step:
          type: integer
          description: How many actions had been taken. The deal is 0.
        type:
          type: string
          description: That of the event.
        secret:
          type: boolean
        text:
          type: string
        by_bot:
          type: boolean
          description: Whether a bot took this step for a person.
      required:
      - step
      - type
      - secret
      - text
      - by_bot
      description: An event in words.
    Bristol1350Move:
      type: object
      properties:
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        win_probability:
          type: number
          format: double
          nullable: true
          description: Null if there is no estimate.
        exact:
          type: boolean
          description: Whether win_probability is proved.
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Alternative'
        reason:
          type: string
          description: Why this move. Only a result of release 1.1 lacks it.
        beliefs:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Each pawn's chance of being infected, by pawn number.
      required:
      - action
      - exact
      - alternatives
      description: A bot's move. The game adds fields of its own.
    Bristol1350Alternative:
      type: object
      properties:
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        win_probability:
          type: number
          format: double
          nullable: true
          description: Null if it got only a glance.
      required:
      - action
      description: Another action that the bot weighed.
    Bristol1350Batch:
      type: object
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Bristol1350BatchItem'
            nullable: true
          description: In order; null until done.
      required:
      - items
      description: The answers to a batch.
    Bristol1350BatchItem:
      type: object
      properties:
        id:
          type: string
          description: That of its request, if it had one.
        result:
          $ref: '#/components/schemas/Bristol1350Move'
        error:
          $ref: '#/components/schemas/Bristol1350JobError'
      description: Has either a `result` or an `error`.
    Bristol1350JobError:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        params:
          type: object
          additionalProperties: true
          description: Each number and name that `detail` mentions.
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
          type: object
          additionalProperties:
            type: integer
          description: Counts by reason.
        unfinished:
          type: integer
          description: 'Games stopped at the cap on steps: nobody won.'
        mean_steps:
          type: number
          format: double
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350JobError'
          description: Why some games are missing, if any are.
        length:
          $ref: '#/components/schemas/Bristol1350GameLength'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350GroupRecord'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350EntryRecord'
          description: With `rotate`.
        records:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350RecordedGame'
          description: With `record`.
      required:
      - games
      - seed
      - seats
      - endings
      - unfinished
      - mean_steps
      - errors
      description: The games played so far.
    Bristol1350SeatRecord:
      type: object
      properties:
        level:
          type: string
          description: Its entry of `levels`; with `rotate`, `rotated`.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for win_rate.
      required:
      - level
      - wins
      - win_rate
      - interval
      description: How one seat did.
    Bristol1350GameLength:
      type: object
      properties:
        mean:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for the mean.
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
      description: The number of actions in a game.
    Bristol1350GroupRecord:
      type: object
      properties:
        by:
          type: string
          description: What the seats are grouped by.
        group:
          type: string
        seats:
          type: integer
          description: How many began in it, over all the games.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for win_rate.
      required:
      - by
      - group
      - seats
      - wins
      - win_rate
      - interval
      description: How the seats did that began in one group, such as those in the lead cart.
    Bristol1350EntryRecord:
      type: object
      properties:
        level:
          type: string
        wins:
          type: integer
        win_rate:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for win_rate.
        difference:
          type: number
          format: double
          description: Its win_rate less that of the first entry.
        difference_interval:
          type: array
          items:
            type: number
            format: double
          description: At 95%, paired by deal.
      required:
      - level
      - wins
      - win_rate
      - interval
      - difference
      - difference_interval
      description: How one entry of `levels` did, over all the seats.
    Bristol1350RecordedGame:
      type: object
      properties:
        replay:
          $ref: '#/components/schemas/Bristol1350Replay'
        levels:
          type: array
          items:
            type: string
          description: By seat.
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
          description: Null if it was stopped unfinished.
        game:
          type: string
          description: Only a result of release 1.1 lacks it.
      required:
      - replay
      - levels
      description: One game, as it was played.
    Bristol1350Replay:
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
      description: 'A body for `replay`: from a deal, or from the `state` of a simulation that had one.'
    Bristol1350Review:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350ReviewedMove'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350JobError'
          description: Why some are missing, if any are.
        start:
          allOf:
          - $ref: '#/components/schemas/Bristol1350ReviewedStart'
          nullable: true
          description: Only in Epidemic.
      required:
      - moves
      - errors
      description: The decisions that had a choice, in order. Until the job ends, those judged so far.
    Bristol1350ReviewedMove:
      type: object
      properties:
        index:
          type: integer
          description: Into `actions`.
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        win_probability:
          type: number
          format: double
        bounds:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Proved. Only in Epidemic.
        best_action:
          $ref: '#/components/schemas/Bristol1350Action'
        best_win_probability:
          type: number
          format: double
        best_bounds:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Proved. Only in Epidemic.
        loss:
          type: number
          format: double
          description: What the best move gains toward the seat's aim.
        loss_interval:
          type: array
          items:
            type: number
            format: double
          description: At 95%; in Epidemic it is proved.
        exact:
          type: boolean
          description: Whether both probabilities are proved.
        mistake:
          type: boolean
          description: Whether all of loss_interval is over 0.02.
      required:
      - index
      - seat
      - action
      - win_probability
      - best_action
      - best_win_probability
      - loss
      - loss_interval
      - exact
      - mistake
      description: One decision, beside the best that the search found for that seat.
    Bristol1350ReviewedStart:
      type: object
      properties:
        win_probability:
          type: number
          format: double
        bounds:
          type: array
          items:
            type: number
            format: double
          description: Proved.
        nearly_lost:
          type: boolean
          description: Whether bounds end at 0.1 or less.
      required:
      - win_probability
      - bounds
      - nearly_lost
      description: The odds of best play from the deal, or from the state that the review began with.
    Bristol1350SealedPosition:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
        game_id:
          type: string
        step:
          type: integer
          description: How many actions have been taken.
        sealed_state:
          type: string
        seat:
          type: integer
          nullable: true
          description: The caller's seat; null for a spectator.
        view:
          $ref: '#/components/schemas/Bristol1350View'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Event'
        bots:
          type: array
          items:
            type: string
            nullable: true
            format: or-null
          description: By seat; null for a player.
        deadline:
          type: string
          format: date-time
          nullable: true
          description: After this, a bot may move for the seat to act.
        seed_hash:
          type: string
          description: The hex SHA-256 of the seed that `reveal` gives.
        latest_state:
          type: string
          nullable: true
          description: If sealed_state is already spent, the one to go on from.
        seat_keys:
          type: array
          items:
            type: string
            nullable: true
            format: or-null
          description: From a setup for one person.
      required:
      - legal_actions
      - game_id
      - step
      - sealed_state
      - view
      - events
      - bots
      - seed_hash
      description: A sealed game as the caller sees it.
    Bristol1350SealedChoices:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Action'
        outcome:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Outcome'
          nullable: true
        game_id:
          type: string
        step:
          type: integer
          description: How many actions have been taken.
      required:
      - legal_actions
      - game_id
      - step
      description: Who must move in a sealed game, and what the caller may do.
    Bristol1350Invitation:
      type: object
      properties:
        game_id:
          type: string
        join_code:
          type: string
          description: Any case, spaces and dashes are accepted in it.
      required:
      - game_id
      - join_code
      description: A table that waits for its players.
    Bristol1350JoinedSeat:
      type: object
      properties:
        game_id:
          type: string
        seat:
          type: integer
      required:
      - game_id
      - seat
      description: The caller's place at a table.
    Bristol1350Update:
      type: object
      properties:
        cursor:
          type: string
          description: Send it with the next `sync`.
        seat:
          type: integer
          nullable: true
          description: The caller's seat; null for a spectator.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350SeatStatus'
        position:
          allOf:
          - $ref: '#/components/schemas/Bristol1350SealedPosition'
          nullable: true
          description: Null before the deal, and when no step is new.
        next_join_code:
          type: string
          nullable: true
          description: 'For players: that of a rematch.'
        rewound:
          type: boolean
          description: The cursor no longer fits, so the events start again at the deal.
        status:
          type: string
          description: 'Known values: `cancelled`, `ended`, `open`, `playing`.'
        host:
          type: integer
          nullable: true
          description: The seat of the person who joined first.
        deadline:
          type: string
          format: date-time
          nullable: true
          description: As a position's, which it may outdate.
        turn_timeout_seconds:
          type: integer
          nullable: true
          description: As the invitation gave it.
        expires_at:
          type: string
          format: date-time
          description: When the game is gone, unless it moves on.
        seed_given:
          type: boolean
          description: Whether the backend chose the seed.
        sealed_state:
          type: string
          nullable: true
          description: The token to keep, if it has changed with no new step.
      required:
      - cursor
      - seats
      - rewound
      - status
      - expires_at
      - seed_given
      description: What is new in a game since a cursor.
    Bristol1350SeatStatus:
      type: object
      properties:
        name:
          type: string
          nullable: true
        joined:
          type: boolean
          description: False while the seat waits for a person.
        bot:
          type: string
          nullable: true
          description: Null while a person plays the seat.
        status:
          type: string
          description: 'Known values: `free`, `left`, `present`, `resigned`.'
        bot_steps:
          type: integer
          description: How many steps a bot took for the seat's person.
        result:
          type: string
          nullable: true
          description: After the end. Whoever left or resigned has lost.
      required:
      - joined
      - status
      - bot_steps
      description: Who sits in one seat.
    Bristol1350Story:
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
          type: array
          items:
            type: integer
          description: The actions that a bot took for a person, if any.
      required:
      - players
      - options
      - version
      - seed
      - actions
      description: A whole game with its secrets, as a body for `replay`.
    Bristol1350Action:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `reroll`, `draw_remedy`, `pass`, `elbow`, `dash`, `push`, `peek`,
            `use_remedy`, `allow`, `leech`, `keep`, `stop`, `end_turn`.'
        dice:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: In `reroll`, `use_remedy`.
        pawn:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: In `push`, `peek`.
        card:
          nullable: true
          description: 'In `peek`, `use_remedy`. Known values: `arsenic/chicken`, `arsenic/emeralds`,
            `arsenic/leeches`, `arsenic/pomander`, `arsenic/whip`, `chicken/emeralds`, `chicken/leeches`,
            `chicken/pomander`, `chicken/whip`, `emeralds/leeches`, `emeralds/pomander`, `emeralds/whip`,
            `leeches/pomander`, `leeches/whip`, `pomander/whip`.'
        remedy:
          type: string
          nullable: true
          description: 'In `use_remedy`. Known values: `arsenic`, `chicken`, `emeralds`, `leeches`, `pomander`,
            `whip`.'
        symptom:
          type: integer
          minimum: 1
          maximum: 4
          nullable: true
          description: In `leech`.
        cart:
          type: string
          nullable: true
          description: 'In `leech`. Known values: `birch`, `cedar`, `oak`.'
        symptoms:
          type: array
          maxItems: 200
          items:
            type: integer
            minimum: 1
            maximum: 4
          nullable: true
          description: In `keep`.
      required:
      - type
    Bristol1350Event:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `pawns_seated`, `threes_shown`, `hand_changed`, `round_started`,
            `turn_started`, `dice_rolled`, `dice_locked`, `declined`, `remedy_drawn`, `remedy_received`,
            `remedy_used`, `move_announced`, `move_cancelled`, `pawn_moved`, `pawn_out`, `peeked`, `symptoms_seen`,
            `symptoms_drawn`, `symptoms_kept`, `symptoms_discarded`, `cart_leeched`, `deck_remade`, `mingled`,
            `cart_moved`, `carts_reordered`, `gate_reached`, `symptoms_shown`, `cart_left`, `gates_closing`,
            `game_ended`.'
        cart:
          type: string
          nullable: true
          description: In `pawns_seated`, `pawn_moved`, `cart_leeched`, `mingled`, `cart_moved`, `gate_reached`,
            `cart_left`.
        riders:
          type: array
          items:
            type: integer
          nullable: true
          description: In `pawns_seated`, `mingled`, `gate_reached`.
        step:
          type: integer
          description: 'In `pawns_seated`, `threes_shown`, `hand_changed`, `round_started`, `turn_started`,
            `dice_rolled`, `dice_locked`, `declined`, `remedy_drawn`, `remedy_received`, `remedy_used`,
            `move_announced`, `move_cancelled`, `pawn_moved`, `pawn_out`, `peeked`, `symptoms_seen`, `symptoms_drawn`,
            `symptoms_kept`, `symptoms_discarded`, `cart_leeched`, `deck_remade`, `mingled`, `cart_moved`,
            `carts_reordered`, `gate_reached`, `symptoms_shown`, `cart_left`, `gates_closing`, `game_ended`.
            In a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In `pawns_seated`, `threes_shown`, `hand_changed`, `round_started`, `turn_started`,
            `dice_rolled`, `dice_locked`, `declined`, `remedy_drawn`, `remedy_received`, `remedy_used`,
            `move_announced`, `move_cancelled`, `pawn_moved`, `pawn_out`, `peeked`, `symptoms_seen`, `symptoms_drawn`,
            `symptoms_kept`, `symptoms_discarded`, `cart_leeched`, `deck_remade`, `mingled`, `cart_moved`,
            `carts_reordered`, `gate_reached`, `symptoms_shown`, `cart_left`, `gates_closing`, `game_ended`.
            In a sealed game: a bot moved for a person.'
        pawn:
          type: integer
          nullable: true
          description: In `threes_shown`, `hand_changed`, `declined`, `remedy_drawn`, `remedy_used`, `move_announced`,
            `move_cancelled`, `pawn_moved`, `pawn_out`, `peeked`, `symptoms_drawn`, `symptoms_kept`, `cart_leeched`,
            `symptoms_shown`.
        seen_by:
          type: integer
          nullable: true
          description: 'In `hand_changed`, `remedy_received`, `symptoms_seen`, `symptoms_discarded`. The
            one seat that sees this; null: none.'
        symptoms:
          type: array
          items:
            type: integer
          nullable: true
          description: In `hand_changed`, `pawn_out`, `symptoms_seen`, `symptoms_discarded`, `symptoms_shown`.
        plagued:
          type: boolean
          nullable: true
          description: In `hand_changed`, `pawn_out`.
        secret:
          type: boolean
          nullable: true
          description: In `hand_changed`, `remedy_received`, `symptoms_seen`, `symptoms_discarded`. Always
            true.
        round:
          type: integer
          nullable: true
          description: In `round_started`.
        first:
          type: integer
          nullable: true
          description: In `round_started`.
        turn:
          type: integer
          nullable: true
          description: In `turn_started`. The seat whose turn it is, not a count of turns.
        dice:
          type: array
          items:
            type: integer
          nullable: true
          description: In `dice_rolled`, `dice_locked`.
        faces:
          type: array
          items:
            $ref: '#/components/schemas/Bristol1350Die'
          nullable: true
          description: In `dice_rolled`.
        action:
          type: string
          nullable: true
          description: In `declined`.
        card:
          nullable: true
          description: In `remedy_received`, `remedy_used`, `peeked`.
        remedy:
          type: string
          nullable: true
          description: In `remedy_used`.
        move:
          type: string
          nullable: true
          description: In `move_announced`.
        pushed:
          type: integer
          nullable: true
          description: In `move_announced`.
        whipped_by:
          type: integer
          nullable: true
          description: In `move_cancelled`.
        place:
          type: integer
          nullable: true
          description: In `pawn_moved`.
        remedies:
          type: array
          items:
            type: string
          nullable: true
          description: In `pawn_out`.
        ghost:
          type: integer
          nullable: true
          description: In `peeked`.
        deck:
          type: string
          nullable: true
          description: In `deck_remade`.
        extra:
          type: string
          nullable: true
          description: 'In `mingled`. The extra card''s source: leeched, deck or none.'
        to:
          type: integer
          nullable: true
          description: In `cart_moved`.
        carts:
          type: array
          items:
            type: string
          nullable: true
          description: In `carts_reordered`.
        last_round:
          type: integer
          nullable: true
          description: In `gates_closing`.
        reason:
          type: string
          nullable: true
          description: In `game_ended`.
        winners:
          type: array
          items:
            type: integer
          nullable: true
          description: In `game_ended`.
      required:
      - type
    Bristol1350MoveJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `move`.'
        game:
          type: string
          description: 'Known values: `bristol-1350`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Move'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    Bristol1350BatchJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `batch`.'
        game:
          type: string
          description: 'Known values: `bristol-1350`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Batch'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    Bristol1350SimulationJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `simulate`.'
        game:
          type: string
          description: 'Known values: `bristol-1350`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Simulation'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    Bristol1350ReviewJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `review`.'
        game:
          type: string
          description: 'Known values: `bristol-1350`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Review'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    Bristol1350SealedPositionJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `play`.'
        game:
          type: string
          description: 'Known values: `bristol-1350`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/Bristol1350SealedPosition'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    Bristol1350SetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 9
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
      required:
      - players
    Bristol1350LegalActionsRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          nullable: true
          description: List or accept only this seat's actions.
        view:
          allOf:
          - $ref: '#/components/schemas/Bristol1350View'
          nullable: true
          description: What one seat sees.
      description: Give only one of `state` or `view`.
    Bristol1350ValidateRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        seat:
          type: integer
          minimum: 0
          maximum: 8
          nullable: true
          description: List or accept only this seat's actions.
        view:
          allOf:
          - $ref: '#/components/schemas/Bristol1350View'
          nullable: true
          description: What one seat sees.
      required:
      - action
      description: Give only one of `state` or `view`.
    Bristol1350ApplyRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/Bristol1350State'
        action:
          $ref: '#/components/schemas/Bristol1350Action'
        seat:
          type: integer
          minimum: 0
          maximum: 8
          nullable: true
          description: List or accept only this seat's actions.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        chance:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Chance'
          nullable: true
          description: Real dice, or a script. Past its end, `rng` decides.
        ask_chance:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            description: 'Known values: `dice`, `symptoms`, `remedies`, `mingles`, `leeched`.'
          nullable: true
          description: The kinds that `rng` may not decide.
      required:
      - state
      - action
    Bristol1350ViewRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/Bristol1350State'
        seat:
          type: integer
          minimum: 0
          maximum: 8
          nullable: true
          description: Left out, a spectator.
      required:
      - state
    Bristol1350ReplayRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/Bristol1350Action'
          description: In order.
        chances:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            allOf:
            - $ref: '#/components/schemas/Bristol1350Chance'
            nullable: true
          nullable: true
          description: For each action, the chance that is given.
        by_bot:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            type: integer
            minimum: 0
            maximum: 4999
          nullable: true
          description: The actions that a bot took for a person.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        players:
          type: integer
          minimum: 1
          maximum: 9
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      description: Give only one of `state` or `players`.
    Bristol1350RenderRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          nullable: true
          description: Whose picture it is. With a state, left out, a spectator's.
        format:
          type: string
          nullable: true
          description: 'The default is svg. Text lists the legal actions. Known values: `svg`, `text`.'
        names:
          type: array
          minItems: 0
          maxItems: 9
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
        view:
          allOf:
          - $ref: '#/components/schemas/Bristol1350View'
          nullable: true
          description: What one seat sees.
      description: Give only one of `state` or `view`.
    Bristol1350DescribeRequest:
      type: object
      properties:
        view:
          allOf:
          - $ref: '#/components/schemas/Bristol1350View'
          nullable: true
          description: What one seat sees.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          nullable: true
          description: The reader. Left out, a spectator.
        names:
          type: array
          minItems: 0
          maxItems: 9
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/Bristol1350Action'
          nullable: true
          description: In order.
        chances:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            allOf:
            - $ref: '#/components/schemas/Bristol1350Chance'
            nullable: true
          nullable: true
          description: For each action, the chance that is given.
        by_bot:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            type: integer
            minimum: 0
            maximum: 4999
          nullable: true
          description: The actions that a bot took for a person.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        since:
          type: integer
          minimum: -1
          maximum: 5000
          nullable: true
          description: Give the log after this step only.
        players:
          type: integer
          minimum: 1
          maximum: 9
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      description: Give only one of `view`, `state` or `players`.
    Bristol1350Budget:
      type: object
      properties:
        iterations:
          type: integer
          minimum: 1
          maximum: 200000
          nullable: true
          description: About 0.1 ms each.
        milliseconds:
          type: integer
          minimum: 1
          maximum: 20000
          nullable: true
          description: Time to think.
      description: Give only one of `iterations` or `milliseconds`.
    Bristol1350AiMoveRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          nullable: true
          description: For each move. The default is 500 ms.
        view:
          allOf:
          - $ref: '#/components/schemas/Bristol1350View'
          nullable: true
          description: What one seat sees.
      description: Give only one of `state` or `view`.
    Bristol1350BatchMove:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          nullable: true
          description: For each move. The default is 500 ms.
        id:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Any name of yours, which the request's item repeats.
        view:
          allOf:
          - $ref: '#/components/schemas/Bristol1350View'
          nullable: true
          description: What one seat sees.
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          nullable: true
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
      description: Give only one of `state`, `view` or `sealed_state`.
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
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          nullable: true
          description: For each move. The default is 1000 iterations.
      required:
      - requests
    Bristol1350AiSimulateRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 9
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        levels:
          type: array
          minItems: 1
          maxItems: 9
          items:
            type: string
          description: One for each seat.
        games:
          type: integer
          minimum: 1
          maximum: 100000
          description: How many to play.
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          nullable: true
          description: For each move. The default is 1000 iterations.
        rotate:
          type: boolean
          nullable: true
          description: Play each deal once for each seat, moving the entries round.
        record:
          type: boolean
          nullable: true
          description: Keep the games, of which there may then be 1000.
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
      required:
      - levels
      - games
      description: Give only one of `players` or `state`.
    Bristol1350AiReviewRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/Bristol1350State'
          nullable: true
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/Bristol1350Action'
          description: In order.
        chances:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            allOf:
            - $ref: '#/components/schemas/Bristol1350Chance'
            nullable: true
          nullable: true
          description: For each action, the chance that is given.
        by_bot:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            type: integer
            minimum: 0
            maximum: 4999
          nullable: true
          description: The actions that a bot took for a person.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          nullable: true
          description: Judge only this seat's decisions.
        budget:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          nullable: true
          description: For each move. The default is 2000 iterations.
        players:
          type: integer
          minimum: 1
          maximum: 9
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      description: Give only one of `state` or `players`.
    Bristol1350Bot:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 8
          description: The bot's seat.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
      required:
      - seat
    Bristol1350SealedSetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 9
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        bots:
          type: array
          minItems: 0
          maxItems: 9
          items:
            $ref: '#/components/schemas/Bristol1350Bot'
          nullable: true
          description: The seats that bots play.
        turn_timeout_seconds:
          type: integer
          minimum: 1
          maximum: 2592000
          nullable: true
          description: After this long, a bot may move for a seat.
        seat_key_hashes:
          type: array
          minItems: 0
          maxItems: 9
          items:
            type: string
            nullable: true
            format: or-null
          nullable: true
          description: For each seat, the hex SHA-256 of its own key; null for a bot.
      required:
      - players
    Bristol1350SealedViewRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        since:
          type: integer
          minimum: -1
          maximum: 5000
          nullable: true
          description: Give the events after this step; the deal is 0.
      required:
      - sealed_state
    Bristol1350SealedLegalActionsRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
    Bristol1350SealedValidateRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/Bristol1350Action'
      required:
      - sealed_state
      - action
    Bristol1350SealedApplyRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/Bristol1350Action'
      required:
      - sealed_state
      - action
    Bristol1350SealedRenderRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        format:
          type: string
          nullable: true
          description: 'The default is svg. Text lists the legal actions. Known values: `svg`, `text`.'
        names:
          type: array
          minItems: 0
          maxItems: 9
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
      required:
      - sealed_state
    Bristol1350SealedDescribeRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        names:
          type: array
          minItems: 0
          maxItems: 9
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
        since:
          type: integer
          minimum: -1
          maximum: 5000
          nullable: true
          description: Give the log after this step only.
      required:
      - sealed_state
    Bristol1350SealedAiMoveRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Budget'
          nullable: true
          description: For each move. The default is 500 ms.
      required:
      - sealed_state
    Bristol1350SealedAiPlayRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
    Bristol1350EndedGame:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
      required:
      - game_id
    Bristol1350SealedInviteRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 9
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/Bristol1350Options'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        bots:
          type: array
          minItems: 0
          maxItems: 9
          items:
            $ref: '#/components/schemas/Bristol1350Bot'
          nullable: true
          description: The seats that bots play.
        turn_timeout_seconds:
          type: integer
          minimum: 1
          maximum: 2592000
          nullable: true
          description: After this long, a bot may move for a seat.
        after:
          allOf:
          - $ref: '#/components/schemas/Bristol1350EndedGame'
          nullable: true
          description: Offers its players a rematch.
        reference:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Only webhooks repeat it.
        seed:
          type: string
          nullable: true
          description: From a backend only, for a deal that several tables play alike.
      required:
      - players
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
          type: string
          minLength: 0
          maxLength: 40
          nullable: true
          description: Shown to everyone at the table.
      required:
      - join_code
      - seat_key
    Bristol1350SealedSyncRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          nullable: true
          description: Brings back a game that Redis lost.
      required:
      - game_id
    Bristol1350SealedRevealRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
      required:
      - game_id
    Bristol1350SealedStartRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        level:
          type: string
          nullable: true
          description: 'The bots''. The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
    Bristol1350SealedRemoveRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          description: The seat.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat
    Bristol1350SealedCancelRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
    Bristol1350SealedLeaveRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat_key
    Bristol1350SealedReturnRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat_key
    Bristol1350SealedResignRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
    Bristol1350SealedRekeyRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 8
          description: The seat.
        seat_key_hash:
          type: string
          description: The hex SHA-256 of the new key.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat
      - seat_key_hash
    EpidemicOptions:
      type: object
      properties:
        first_player:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: The seat that starts. The default is 0.
        flipped:
          type: array
          maxItems: 8
          items:
            type: string
            description: 'Known values: `americas`, `asia_oceania`, `europe_africa`, `progress`.'
          nullable: true
          description: Board cards to turn over, which changes the bonuses along the row.
        no_time:
          type: boolean
          nullable: true
          description: 'A harder game: one of the five cards, at random, is left out.'
        advice:
          type: boolean
          nullable: true
          description: To speak on another's turn, you must pay a token. For 2 players or more.
        board:
          allOf:
          - $ref: '#/components/schemas/EpidemicBoard'
          nullable: true
          description: Your own map and track, in place of the standard ones.
      description: The variants combine freely.
    EpidemicBoard:
      type: object
      properties:
        regions:
          type: array
          minItems: 3
          maxItems: 3
          items:
            $ref: '#/components/schemas/EpidemicRegion'
        links:
          type: array
          maxItems: 256
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
              minimum: 0
              maximum: 999
        bonuses:
          type: array
          minItems: 4
          maxItems: 4
          items:
            $ref: '#/components/schemas/EpidemicBonuses'
        track_length:
          type: integer
          minimum: 0
          maximum: 999
          description: The step at which both markers finish.
        mutation_steps:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 0
            maximum: 999
          description: The steps at which levels 1 and 2 begin.
      required:
      - regions
      - links
      - bonuses
      - track_length
      - mutation_steps
      description: A map, the board cards from left to right, and the track.
    EpidemicRegion:
      type: object
      properties:
        name:
          type: string
          description: 'Known values: `americas`, `asia_oceania`, `europe_africa`.'
        globe:
          type: string
          description: 'Known values: `event`, `infection`, `mutation`, `research`, `treatment`.'
        spaces:
          type: array
          maxItems: 64
          items:
            $ref: '#/components/schemas/EpidemicSpace'
      required:
      - name
      - globe
      - spaces
      description: A part of the map. `globe` is the action card whose position seeds it.
    EpidemicSpace:
      type: object
      properties:
        number:
          type: integer
          minimum: 0
          maximum: 999
        name:
          type: string
          maxLength: 40
          nullable: true
        x:
          type: number
          minimum: 0
          maximum: 100
          format: double
          nullable: true
        y:
          type: number
          minimum: 0
          maximum: 100
          format: double
          nullable: true
      required:
      - number
      description: A place on the map. `x` and `y` say where to draw it, in percent from the top left.
    EpidemicBonuses:
      type: object
      properties:
        card:
          type: string
          description: 'Known values: `americas`, `asia_oceania`, `europe_africa`, `progress`.'
        front:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
        back:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
      required:
      - card
      - front
      - back
      description: A board card, with one bonus for each position below it, on each of its sides.
    EpidemicState:
      type: object
      properties:
        game:
          type: string
          nullable: true
          description: 'Known values: `epidemic`.'
        version:
          type: integer
          nullable: true
          description: 'Known values: `1`.'
        players:
          type: integer
          minimum: 1
          maximum: 5
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
        row:
          type: array
          maxItems: 8
          items:
            $ref: '#/components/schemas/EpidemicSlot'
          description: From left to right.
        infected:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          description: The spaces that hold a token.
        specialists:
          type: integer
          minimum: 0
          maximum: 999
          description: The space where the specialists stand.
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
          type: string
          nullable: true
          description: 'Advice variant only. Known values: `action`, `token`.'
        held:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: 'Advice variant: tokens by seat.'
        advisers:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: Who has advised this turn.
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
        rng:
          type: string
          maxLength: 256
          nullable: true
      required:
      - players
      - row
      - infected
      - specialists
      - research
      - mutation
      - turn
      description: A whole game of Epidemic.
    EpidemicSlot:
      type: object
      properties:
        card:
          type: string
          description: 'Known values: `event`, `infection`, `mutation`, `research`, `treatment`.'
        tokens:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
      required:
      - card
      description: An action card in the row, and the tokens on it.
    EpidemicOutcome:
      type: object
      properties:
        reason:
          type: string
          maxLength: 40
        winners:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
      required:
      - reason
      - winners
      description: Why the game ended, and which seats won.
    EpidemicView:
      type: object
      properties:
        game:
          type: string
          nullable: true
          description: 'Known values: `epidemic`.'
        version:
          type: integer
          nullable: true
          description: 'Known values: `1`.'
        players:
          type: integer
          minimum: 1
          maximum: 5
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
        row:
          type: array
          maxItems: 8
          items:
            $ref: '#/components/schemas/EpidemicSlot'
          description: From left to right.
        infected:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          description: The spaces that hold a token.
        specialists:
          type: integer
          minimum: 0
          maximum: 999
          description: The space where the specialists stand.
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
          type: string
          nullable: true
          description: 'Advice variant only. Known values: `action`, `token`.'
        held:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: 'Advice variant: tokens by seat.'
        advisers:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: Who has advised this turn.
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
        supply:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        mutation_level:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
        bonuses:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: One for each entry of `row`.
      required:
      - players
      - row
      - infected
      - specialists
      - research
      - mutation
      - turn
      description: What everyone sees. The last three fields are derived, and are ignored on input.
    EpidemicComponents:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
        tokens:
          type: integer
        board:
          $ref: '#/components/schemas/EpidemicBoard'
        board_limits:
          type: object
          additionalProperties:
            type: integer
        stand_ins:
          type: array
          items:
            type: string
          description: Fields whose values are ours, not the publisher's.
      required:
      - cards
      - tokens
      - board
      - board_limits
      - stand_ins
      description: The pieces. `board` is the standard one, in the format of `options.board`.
    EpidemicChance:
      type: object
      properties:
        rows:
          type: array
          maxItems: 1000
          items:
            type: array
            maxItems: 64
            items:
              type: string
              description: 'Known values: `event`, `infection`, `mutation`, `research`, `treatment`.'
          description: All cards, left to right, after each shuffle.
      description: Chance that the caller gives. The list is used in order.
    EpidemicGameDetails:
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
          type: boolean
          description: Whether all seats win or lose together.
        versions:
          type: array
          items:
            type: integer
        url:
          type: string
        version:
          type: integer
          description: The version that this answer describes.
        options:
          type: object
          additionalProperties: true
          description: The JSON Schema of `options`.
        components:
          $ref: '#/components/schemas/EpidemicComponents'
        levels:
          type: array
          items:
            type: string
        rules:
          type: object
          additionalProperties:
            type: string
          description: Each `rule` of an illegal_action.
        state_rules:
          type: object
          additionalProperties:
            type: string
          description: Each `rule` of an impossible_state.
        rule_params:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'By rule: the names in `params`.'
        state_rule_params:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'By rule: the names in `params`.'
        rule_sentences:
          type: object
          additionalProperties: true
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
        state_rule_sentences:
          type: object
          additionalProperties: true
          description: 'By rule, then by `params.case` or else `default`: the template of `detail`.'
        endings:
          type: object
          additionalProperties:
            type: string
          description: Each `reason` of an outcome.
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
      description: All that a client needs for a set-up screen and a board.
    EpidemicBounds:
      type: object
      properties:
        low:
          type: number
          format: double
          description: The move wins at least this often.
        high:
          type: number
          format: double
          description: No legal move wins more often.
      required:
      - low
      - high
      description: Proved limits on the chance of winning, with best play from here on.
    EpidemicPosition:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
        state:
          $ref: '#/components/schemas/EpidemicState'
        events:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicEvent'
        seed:
          type: string
          description: When this call set the game up.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicPerspective'
          description: 'With views: true.'
        spectator:
          $ref: '#/components/schemas/EpidemicPerspective'
        chance_left:
          $ref: '#/components/schemas/EpidemicChance'
      required:
      - legal_actions
      - state
      - events
      description: A state with all its secrets, and the events that led to it.
    EpidemicPerspective:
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
      description: All that a backend may forward to one player, or to a spectator.
    EpidemicChoices:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
      required:
      - legal_actions
      description: Who must move, and what they may do.
    EpidemicVerdict:
      type: object
      properties:
        legal:
          type: boolean
        rule:
          type: string
        detail:
          type: string
        params:
          type: object
          additionalProperties: true
          description: Each number and name that `detail` mentions.
      required:
      - legal
      description: Whether an action is legal, and if not, the rule that it breaks.
    EpidemicSeatView:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
        view:
          $ref: '#/components/schemas/EpidemicView'
      required:
      - legal_actions
      - view
      description: What one seat sees, and may do.
    EpidemicDescription:
      type: object
      properties:
        names:
          type: array
          items:
            type: string
          description: By seat, and then any pawns without a player.
        prompt:
          type: string
          description: Who must decide what. Empty once the game is over.
        out:
          type: string
          description: Empty unless the game goes on without this seat.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicDescribedAction'
        ruled_out:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicRuledOut'
        legend:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicTopic'
          description: The pieces in play, and what they do.
        ending:
          allOf:
          - $ref: '#/components/schemas/EpidemicWordedEnding'
          nullable: true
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
      - log
      - how_to_play
      description: What one seat sees, in English. Every string is plain text, and may change in any release.
    EpidemicDescribedAction:
      type: object
      properties:
        label:
          type: string
          description: Short, and unlike that of any other legal action.
        group:
          type: string
          description: A heading for like actions. It may be empty.
        picks:
          type: array
          items:
            type: string
          description: What the action chooses within its group, such as dice.
        parts:
          type: array
          items:
            type: string
          description: 'What to tap for it: `data-part` names in the seat''s picture, or none.'
        help:
          type: string
          description: What this kind of move does.
        consequences:
          type: array
          items:
            type: string
          description: What will happen, whatever is hidden and however chance falls.
        result:
          type: string
          nullable: true
          description: Set if the action is sure to end the game at once.
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/EpidemicAction'
      required:
      - label
      - parts
      - help
      - consequences
      - seat
      - action
      description: A legal action, with its words.
    EpidemicRuledOut:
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
      description: A move that a player would look for, and why it is not legal now.
    EpidemicTopic:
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
      description: Sentences under a heading.
    EpidemicWordedEnding:
      type: object
      properties:
        result:
          type: string
          nullable: true
          description: For this seat. Null for a spectator.
        headline:
          type: string
          description: Who won.
        reasons:
          type: array
          items:
            type: string
          description: Why, in sentences.
      required:
      - headline
      - reasons
      description: How a game ended, as told to one seat or to a spectator.
    EpidemicLogLine:
      type: object
      properties:
        step:
          type: integer
          description: How many actions had been taken. The deal is 0.
        type:
          type: string
          description: That of the event.
        secret:
          type: boolean
        text:
          type: string
        by_bot:
          type: boolean
          description: Whether a bot took this step for a person.
      required:
      - step
      - type
      - secret
      - text
      - by_bot
      description: An event in words.
    EpidemicMove:
      type: object
      properties:
        action:
          $ref: '#/components/schemas/EpidemicAction'
        win_probability:
          type: number
          format: double
          nullable: true
          description: Null if there is no estimate.
        exact:
          type: boolean
          description: Whether win_probability is proved.
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAlternative'
        reason:
          type: string
          description: Why this move. Only a result of release 1.1 lacks it.
        line:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
          nullable: true
          description: The planned actions, up to the first shuffle.
        bounds:
          allOf:
          - $ref: '#/components/schemas/EpidemicBounds'
          nullable: true
          description: Null unless the level is strong. Results stored by release 1.0.0 lack it.
      required:
      - action
      - exact
      - alternatives
      description: A bot's move. The game adds fields of its own.
    EpidemicAlternative:
      type: object
      properties:
        action:
          $ref: '#/components/schemas/EpidemicAction'
        win_probability:
          type: number
          format: double
          nullable: true
          description: Null if it got only a glance.
      required:
      - action
      description: Another action that the bot weighed.
    EpidemicBatch:
      type: object
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/EpidemicBatchItem'
            nullable: true
          description: In order; null until done.
      required:
      - items
      description: The answers to a batch.
    EpidemicBatchItem:
      type: object
      properties:
        id:
          type: string
          description: That of its request, if it had one.
        result:
          $ref: '#/components/schemas/EpidemicMove'
        error:
          $ref: '#/components/schemas/EpidemicJobError'
      description: Has either a `result` or an `error`.
    EpidemicJobError:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        params:
          type: object
          additionalProperties: true
          description: Each number and name that `detail` mentions.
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
          type: object
          additionalProperties:
            type: integer
          description: Counts by reason.
        unfinished:
          type: integer
          description: 'Games stopped at the cap on steps: nobody won.'
        mean_steps:
          type: number
          format: double
        errors:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicJobError'
          description: Why some games are missing, if any are.
        length:
          $ref: '#/components/schemas/EpidemicGameLength'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicGroupRecord'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicEntryRecord'
          description: With `rotate`.
        records:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicRecordedGame'
          description: With `record`.
      required:
      - games
      - seed
      - seats
      - endings
      - unfinished
      - mean_steps
      - errors
      description: The games played so far.
    EpidemicSeatRecord:
      type: object
      properties:
        level:
          type: string
          description: Its entry of `levels`; with `rotate`, `rotated`.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for win_rate.
      required:
      - level
      - wins
      - win_rate
      - interval
      description: How one seat did.
    EpidemicGameLength:
      type: object
      properties:
        mean:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for the mean.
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
      description: The number of actions in a game.
    EpidemicGroupRecord:
      type: object
      properties:
        by:
          type: string
          description: What the seats are grouped by.
        group:
          type: string
        seats:
          type: integer
          description: How many began in it, over all the games.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for win_rate.
      required:
      - by
      - group
      - seats
      - wins
      - win_rate
      - interval
      description: How the seats did that began in one group, such as those in the lead cart.
    EpidemicEntryRecord:
      type: object
      properties:
        level:
          type: string
        wins:
          type: integer
        win_rate:
          type: number
          format: double
        interval:
          type: array
          items:
            type: number
            format: double
          description: A 95% interval for win_rate.
        difference:
          type: number
          format: double
          description: Its win_rate less that of the first entry.
        difference_interval:
          type: array
          items:
            type: number
            format: double
          description: At 95%, paired by deal.
      required:
      - level
      - wins
      - win_rate
      - interval
      - difference
      - difference_interval
      description: How one entry of `levels` did, over all the seats.
    EpidemicRecordedGame:
      type: object
      properties:
        replay:
          $ref: '#/components/schemas/EpidemicReplay'
        levels:
          type: array
          items:
            type: string
          description: By seat.
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
          description: Null if it was stopped unfinished.
        game:
          type: string
          description: Only a result of release 1.1 lacks it.
      required:
      - replay
      - levels
      description: One game, as it was played.
    EpidemicReplay:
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
      description: 'A body for `replay`: from a deal, or from the `state` of a simulation that had one.'
    EpidemicReview:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicReviewedMove'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicJobError'
          description: Why some are missing, if any are.
        start:
          allOf:
          - $ref: '#/components/schemas/EpidemicReviewedStart'
          nullable: true
          description: Only in Epidemic.
      required:
      - moves
      - errors
      description: The decisions that had a choice, in order. Until the job ends, those judged so far.
    EpidemicReviewedMove:
      type: object
      properties:
        index:
          type: integer
          description: Into `actions`.
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/EpidemicAction'
        win_probability:
          type: number
          format: double
        bounds:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Proved. Only in Epidemic.
        best_action:
          $ref: '#/components/schemas/EpidemicAction'
        best_win_probability:
          type: number
          format: double
        best_bounds:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Proved. Only in Epidemic.
        loss:
          type: number
          format: double
          description: What the best move gains toward the seat's aim.
        loss_interval:
          type: array
          items:
            type: number
            format: double
          description: At 95%; in Epidemic it is proved.
        exact:
          type: boolean
          description: Whether both probabilities are proved.
        mistake:
          type: boolean
          description: Whether all of loss_interval is over 0.02.
      required:
      - index
      - seat
      - action
      - win_probability
      - best_action
      - best_win_probability
      - loss
      - loss_interval
      - exact
      - mistake
      description: One decision, beside the best that the search found for that seat.
    EpidemicReviewedStart:
      type: object
      properties:
        win_probability:
          type: number
          format: double
        bounds:
          type: array
          items:
            type: number
            format: double
          description: Proved.
        nearly_lost:
          type: boolean
          description: Whether bounds end at 0.1 or less.
      required:
      - win_probability
      - bounds
      - nearly_lost
      description: The odds of best play from the deal, or from the state that the review began with.
    EpidemicSealedPosition:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
        game_id:
          type: string
        step:
          type: integer
          description: How many actions have been taken.
        sealed_state:
          type: string
        seat:
          type: integer
          nullable: true
          description: The caller's seat; null for a spectator.
        view:
          $ref: '#/components/schemas/EpidemicView'
        events:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicEvent'
        bots:
          type: array
          items:
            type: string
            nullable: true
            format: or-null
          description: By seat; null for a player.
        deadline:
          type: string
          format: date-time
          nullable: true
          description: After this, a bot may move for the seat to act.
        seed_hash:
          type: string
          description: The hex SHA-256 of the seed that `reveal` gives.
        latest_state:
          type: string
          nullable: true
          description: If sealed_state is already spent, the one to go on from.
        seat_keys:
          type: array
          items:
            type: string
            nullable: true
            format: or-null
          description: From a setup for one person.
      required:
      - legal_actions
      - game_id
      - step
      - sealed_state
      - view
      - events
      - bots
      - seed_hash
      description: A sealed game as the caller sees it.
    EpidemicSealedChoices:
      type: object
      properties:
        to_act:
          type: integer
          nullable: true
          description: The seat that must move; null once it is over.
        legal_actions:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicAction'
        outcome:
          allOf:
          - $ref: '#/components/schemas/EpidemicOutcome'
          nullable: true
        game_id:
          type: string
        step:
          type: integer
          description: How many actions have been taken.
      required:
      - legal_actions
      - game_id
      - step
      description: Who must move in a sealed game, and what the caller may do.
    EpidemicInvitation:
      type: object
      properties:
        game_id:
          type: string
        join_code:
          type: string
          description: Any case, spaces and dashes are accepted in it.
      required:
      - game_id
      - join_code
      description: A table that waits for its players.
    EpidemicJoinedSeat:
      type: object
      properties:
        game_id:
          type: string
        seat:
          type: integer
      required:
      - game_id
      - seat
      description: The caller's place at a table.
    EpidemicUpdate:
      type: object
      properties:
        cursor:
          type: string
          description: Send it with the next `sync`.
        seat:
          type: integer
          nullable: true
          description: The caller's seat; null for a spectator.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/EpidemicSeatStatus'
        position:
          allOf:
          - $ref: '#/components/schemas/EpidemicSealedPosition'
          nullable: true
          description: Null before the deal, and when no step is new.
        next_join_code:
          type: string
          nullable: true
          description: 'For players: that of a rematch.'
        rewound:
          type: boolean
          description: The cursor no longer fits, so the events start again at the deal.
        status:
          type: string
          description: 'Known values: `cancelled`, `ended`, `open`, `playing`.'
        host:
          type: integer
          nullable: true
          description: The seat of the person who joined first.
        deadline:
          type: string
          format: date-time
          nullable: true
          description: As a position's, which it may outdate.
        turn_timeout_seconds:
          type: integer
          nullable: true
          description: As the invitation gave it.
        expires_at:
          type: string
          format: date-time
          description: When the game is gone, unless it moves on.
        seed_given:
          type: boolean
          description: Whether the backend chose the seed.
        sealed_state:
          type: string
          nullable: true
          description: The token to keep, if it has changed with no new step.
      required:
      - cursor
      - seats
      - rewound
      - status
      - expires_at
      - seed_given
      description: What is new in a game since a cursor.
    EpidemicSeatStatus:
      type: object
      properties:
        name:
          type: string
          nullable: true
        joined:
          type: boolean
          description: False while the seat waits for a person.
        bot:
          type: string
          nullable: true
          description: Null while a person plays the seat.
        status:
          type: string
          description: 'Known values: `free`, `left`, `present`, `resigned`.'
        bot_steps:
          type: integer
          description: How many steps a bot took for the seat's person.
        result:
          type: string
          nullable: true
          description: After the end. Whoever left or resigned has lost.
      required:
      - joined
      - status
      - bot_steps
      description: Who sits in one seat.
    EpidemicStory:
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
          type: array
          items:
            type: integer
          description: The actions that a bot took for a person, if any.
      required:
      - players
      - options
      - version
      - seed
      - actions
      description: A whole game with its secrets, as a body for `replay`.
    EpidemicAction:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `research`, `mutation`, `infection`, `treatment`, `event`, `take_token`,
            `end_turn`, `advise`.'
        to:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: In `treatment`.
        choice:
          type: string
          nullable: true
          description: 'In `event`. Known values: `cure_nearby`, `cure_region`, `halve`, `none`, `research`,
            `shuffle_left`, `shuffle_right`.'
        spaces:
          type: array
          maxItems: 64
          items:
            type: integer
            minimum: 0
            maximum: 999
          nullable: true
          description: In `event`.
        card:
          type: string
          nullable: true
          description: 'In `event`. Known values: `event`, `infection`, `mutation`, `research`, `treatment`.'
        seat:
          type: integer
          minimum: 0
          maximum: 999
          nullable: true
          description: In `advise`.
      required:
      - type
    EpidemicEvent:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `row_dealt`, `region_seeded`, `turn_started`, `card_chosen`, `tokens_paid`,
            `disease_spread`, `research_advanced`, `mutation_advanced`, `specialists_moved`, `spaces_cured`,
            `card_halved`, `card_slid`, `row_shuffled`, `token_taken`, `advice_given`, `game_ended`.'
        cards:
          type: array
          items:
            type: string
          nullable: true
          description: In `row_dealt`, `tokens_paid`, `row_shuffled`.
        removed:
          nullable: true
          description: In `row_dealt`, `card_halved`.
        step:
          type: integer
          description: 'In `row_dealt`, `region_seeded`, `turn_started`, `card_chosen`, `tokens_paid`,
            `disease_spread`, `research_advanced`, `mutation_advanced`, `specialists_moved`, `spaces_cured`,
            `card_halved`, `card_slid`, `row_shuffled`, `token_taken`, `advice_given`, `game_ended`. In
            a sealed game: the step that caused it.'
        by_bot:
          type: boolean
          description: 'In `row_dealt`, `region_seeded`, `turn_started`, `card_chosen`, `tokens_paid`,
            `disease_spread`, `research_advanced`, `mutation_advanced`, `specialists_moved`, `spaces_cured`,
            `card_halved`, `card_slid`, `row_shuffled`, `token_taken`, `advice_given`, `game_ended`. In
            a sealed game: a bot moved for a person.'
        region:
          type: string
          nullable: true
          description: In `region_seeded`.
        spaces:
          type: array
          items:
            type: integer
          nullable: true
          description: In `region_seeded`, `spaces_cured`.
        turn:
          type: integer
          nullable: true
          description: In `turn_started`. The seat whose turn it is, not a count of turns.
        seat:
          type: integer
          nullable: true
          description: In `card_chosen`, `token_taken`, `advice_given`.
        card:
          type: string
          nullable: true
          description: In `card_chosen`, `card_halved`, `card_slid`, `advice_given`.
        position:
          type: integer
          nullable: true
          description: In `card_chosen`.
        bonus:
          type: integer
          nullable: true
          description: In `card_chosen`.
        space:
          type: integer
          nullable: true
          description: In `disease_spread`.
        source:
          type: string
          nullable: true
          description: In `disease_spread`.
        to:
          type: integer
          nullable: true
          description: In `research_advanced`, `mutation_advanced`, `specialists_moved`.
        level:
          type: integer
          nullable: true
          description: In `mutation_advanced`.
        path:
          type: array
          items:
            type: integer
          nullable: true
          description: In `specialists_moved`.
        reason:
          type: string
          nullable: true
          description: In `game_ended`.
        winners:
          type: array
          items:
            type: integer
          nullable: true
          description: In `game_ended`.
      required:
      - type
    EpidemicMoveJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `move`.'
        game:
          type: string
          description: 'Known values: `epidemic`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/EpidemicMove'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    EpidemicBatchJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `batch`.'
        game:
          type: string
          description: 'Known values: `epidemic`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/EpidemicBatch'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    EpidemicSimulationJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `simulate`.'
        game:
          type: string
          description: 'Known values: `epidemic`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/EpidemicSimulation'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    EpidemicReviewJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `review`.'
        game:
          type: string
          description: 'Known values: `epidemic`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/EpidemicReview'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    EpidemicSealedPositionJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `play`.'
        game:
          type: string
          description: 'Known values: `epidemic`.'
        status:
          type: string
          description: 'Known values: `cancelled`, `failed`, `finished`, `queued`, `running`.'
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          allOf:
          - $ref: '#/components/schemas/EpidemicSealedPosition'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
    EpidemicSetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 5
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
      required:
      - players
    EpidemicLegalActionsRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          nullable: true
          description: List or accept only this seat's actions.
        view:
          allOf:
          - $ref: '#/components/schemas/EpidemicView'
          nullable: true
          description: What one seat sees.
      description: Give only one of `state` or `view`.
    EpidemicValidateRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        action:
          $ref: '#/components/schemas/EpidemicAction'
        seat:
          type: integer
          minimum: 0
          maximum: 4
          nullable: true
          description: List or accept only this seat's actions.
        view:
          allOf:
          - $ref: '#/components/schemas/EpidemicView'
          nullable: true
          description: What one seat sees.
      required:
      - action
      description: Give only one of `state` or `view`.
    EpidemicApplyRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/EpidemicState'
        action:
          $ref: '#/components/schemas/EpidemicAction'
        seat:
          type: integer
          minimum: 0
          maximum: 4
          nullable: true
          description: List or accept only this seat's actions.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        chance:
          allOf:
          - $ref: '#/components/schemas/EpidemicChance'
          nullable: true
          description: Real dice, or a script. Past its end, `rng` decides.
        ask_chance:
          type: array
          minItems: 0
          maxItems: 1
          items:
            type: string
            description: 'Known values: `rows`.'
          nullable: true
          description: The kinds that `rng` may not decide.
      required:
      - state
      - action
    EpidemicViewRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/EpidemicState'
        seat:
          type: integer
          minimum: 0
          maximum: 4
          nullable: true
          description: Left out, a spectator.
      required:
      - state
    EpidemicReplayRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/EpidemicAction'
          description: In order.
        chances:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            allOf:
            - $ref: '#/components/schemas/EpidemicChance'
            nullable: true
          nullable: true
          description: For each action, the chance that is given.
        by_bot:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            type: integer
            minimum: 0
            maximum: 4999
          nullable: true
          description: The actions that a bot took for a person.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        players:
          type: integer
          minimum: 1
          maximum: 5
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      description: Give only one of `state` or `players`.
    EpidemicRenderRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          nullable: true
          description: Whose picture it is. With a state, left out, a spectator's.
        format:
          type: string
          nullable: true
          description: 'The default is svg. Text lists the legal actions. Known values: `svg`, `text`.'
        names:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
        view:
          allOf:
          - $ref: '#/components/schemas/EpidemicView'
          nullable: true
          description: What one seat sees.
      description: Give only one of `state` or `view`.
    EpidemicDescribeRequest:
      type: object
      properties:
        view:
          allOf:
          - $ref: '#/components/schemas/EpidemicView'
          nullable: true
          description: What one seat sees.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          nullable: true
          description: The reader. Left out, a spectator.
        names:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/EpidemicAction'
          nullable: true
          description: In order.
        chances:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            allOf:
            - $ref: '#/components/schemas/EpidemicChance'
            nullable: true
          nullable: true
          description: For each action, the chance that is given.
        by_bot:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            type: integer
            minimum: 0
            maximum: 4999
          nullable: true
          description: The actions that a bot took for a person.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        since:
          type: integer
          minimum: -1
          maximum: 5000
          nullable: true
          description: Give the log after this step only.
        players:
          type: integer
          minimum: 1
          maximum: 5
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      description: Give only one of `view`, `state` or `players`.
    EpidemicBudget:
      type: object
      properties:
        iterations:
          type: integer
          minimum: 1
          maximum: 200000
          nullable: true
          description: About 0.1 ms each.
        milliseconds:
          type: integer
          minimum: 1
          maximum: 20000
          nullable: true
          description: Time to think.
      description: Give only one of `iterations` or `milliseconds`.
    EpidemicAiMoveRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          nullable: true
          description: For each move. The default is 500 ms.
        view:
          allOf:
          - $ref: '#/components/schemas/EpidemicView'
          nullable: true
          description: What one seat sees.
      description: Give only one of `state` or `view`.
    EpidemicBatchMove:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          nullable: true
          description: For each move. The default is 500 ms.
        id:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Any name of yours, which the request's item repeats.
        view:
          allOf:
          - $ref: '#/components/schemas/EpidemicView'
          nullable: true
          description: What one seat sees.
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          nullable: true
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
      description: Give only one of `state`, `view` or `sealed_state`.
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
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          nullable: true
          description: For each move. The default is 1000 iterations.
      required:
      - requests
    EpidemicAiSimulateRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 5
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        levels:
          type: array
          minItems: 1
          maxItems: 5
          items:
            type: string
          description: One for each seat.
        games:
          type: integer
          minimum: 1
          maximum: 100000
          description: How many to play.
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          nullable: true
          description: For each move. The default is 1000 iterations.
        rotate:
          type: boolean
          nullable: true
          description: Play each deal once for each seat, moving the entries round.
        record:
          type: boolean
          nullable: true
          description: Keep the games, of which there may then be 1000.
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
      required:
      - levels
      - games
      description: Give only one of `players` or `state`.
    EpidemicAiReviewRequest:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/EpidemicState'
          nullable: true
          description: An open state.
        actions:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/EpidemicAction'
          description: In order.
        chances:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            allOf:
            - $ref: '#/components/schemas/EpidemicChance'
            nullable: true
          nullable: true
          description: For each action, the chance that is given.
        by_bot:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            type: integer
            minimum: 0
            maximum: 4999
          nullable: true
          description: The actions that a bot took for a person.
        views:
          type: boolean
          nullable: true
          description: Add what each seat, and a spectator, may be shown.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          nullable: true
          description: Judge only this seat's decisions.
        budget:
          allOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          nullable: true
          description: For each move. The default is 2000 iterations.
        players:
          type: integer
          minimum: 1
          maximum: 5
          nullable: true
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        seed:
          type: string
          nullable: true
          description: Decides all chance; 7 and "7" are the same. Left out, 128 random bits.
      required:
      - actions
      description: Give only one of `state` or `players`.
    EpidemicBot:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: The bot's seat.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
      required:
      - seat
    EpidemicSealedSetupRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 5
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        bots:
          type: array
          minItems: 0
          maxItems: 5
          items:
            $ref: '#/components/schemas/EpidemicBot'
          nullable: true
          description: The seats that bots play.
        turn_timeout_seconds:
          type: integer
          minimum: 1
          maximum: 2592000
          nullable: true
          description: After this long, a bot may move for a seat.
        seat_key_hashes:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            nullable: true
            format: or-null
          nullable: true
          description: For each seat, the hex SHA-256 of its own key; null for a bot.
      required:
      - players
    EpidemicSealedViewRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        since:
          type: integer
          minimum: -1
          maximum: 5000
          nullable: true
          description: Give the events after this step; the deal is 0.
      required:
      - sealed_state
    EpidemicSealedLegalActionsRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
    EpidemicSealedValidateRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/EpidemicAction'
      required:
      - sealed_state
      - action
    EpidemicSealedApplyRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        action:
          $ref: '#/components/schemas/EpidemicAction'
      required:
      - sealed_state
      - action
    EpidemicSealedRenderRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        format:
          type: string
          nullable: true
          description: 'The default is svg. Text lists the legal actions. Known values: `svg`, `text`.'
        names:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
      required:
      - sealed_state
    EpidemicSealedDescribeRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        names:
          type: array
          minItems: 0
          maxItems: 5
          items:
            type: string
            minLength: 0
            maxLength: 40
            nullable: true
            format: or-null
          nullable: true
          description: What to call the seats.
        since:
          type: integer
          minimum: -1
          maximum: 5000
          nullable: true
          description: Give the log after this step only.
      required:
      - sealed_state
    EpidemicSealedAiMoveRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        level:
          type: string
          nullable: true
          description: 'The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        seed:
          type: string
          nullable: true
          description: With a budget of iterations, the same seed gives the same move.
        budget:
          allOf:
          - $ref: '#/components/schemas/EpidemicBudget'
          nullable: true
          description: For each move. The default is 500 ms.
      required:
      - sealed_state
    EpidemicSealedAiPlayRequest:
      type: object
      properties:
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          description: As the service gave it.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
      required:
      - sealed_state
    EpidemicEndedGame:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
      required:
      - game_id
    EpidemicSealedInviteRequest:
      type: object
      properties:
        players:
          type: integer
          minimum: 1
          maximum: 5
          description: How many seats.
        options:
          allOf:
          - $ref: '#/components/schemas/EpidemicOptions'
          nullable: true
          description: They travel in the state from here on.
        version:
          type: integer
          nullable: true
          description: 'The version of the rules. Left out, 1. Known values: `1`.'
        bots:
          type: array
          minItems: 0
          maxItems: 5
          items:
            $ref: '#/components/schemas/EpidemicBot'
          nullable: true
          description: The seats that bots play.
        turn_timeout_seconds:
          type: integer
          minimum: 1
          maximum: 2592000
          nullable: true
          description: After this long, a bot may move for a seat.
        after:
          allOf:
          - $ref: '#/components/schemas/EpidemicEndedGame'
          nullable: true
          description: Offers its players a rematch.
        reference:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Only webhooks repeat it.
        seed:
          type: string
          nullable: true
          description: From a backend only, for a deal that several tables play alike.
      required:
      - players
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
          type: string
          minLength: 0
          maxLength: 40
          nullable: true
          description: Shown to everyone at the table.
      required:
      - join_code
      - seat_key
    EpidemicSealedSyncRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: Left out, the caller is a spectator.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
        sealed_state:
          type: string
          minLength: 1
          maxLength: 65536
          nullable: true
          description: Brings back a game that Redis lost.
      required:
      - game_id
    EpidemicSealedRevealRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
      required:
      - game_id
    EpidemicSealedStartRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        level:
          type: string
          nullable: true
          description: 'The bots''. The default is strong. Known values: `random`, `easy`, `medium`, `strong`.'
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
    EpidemicSealedRemoveRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: The seat.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat
    EpidemicSealedCancelRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
    EpidemicSealedLeaveRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat_key
    EpidemicSealedReturnRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          description: The player's secret.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat_key
    EpidemicSealedResignRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
    EpidemicSealedRekeyRequest:
      type: object
      properties:
        game_id:
          type: string
          description: The game.
        seat_key:
          type: string
          minLength: 1
          maxLength: 256
          nullable: true
          description: The player's secret. The backend sends none.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: The seat.
        seat_key_hash:
          type: string
          description: The hex SHA-256 of the new key.
        cursor:
          type: string
          nullable: true
          description: From the last answer.
      required:
      - game_id
      - seat
      - seat_key_hash
    Job:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'Known values: `move`, `batch`, `simulate`, `review`, `play`.'
        game:
          type: string
          description: 'Known values: `bristol-1350`, `epidemic`.'
        status:
          type: string
        progress:
          $ref: '#/components/schemas/Progress'
        result:
          type: object
          additionalProperties: true
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/JobError'
          nullable: true
        expires_at:
          type: string
          nullable: true
        url:
          type: string
      required:
      - id
      - kind
      - game
      - status
      - progress
      - url
      description: Work for the bots. `expires_at` is when an ended job will be forgotten.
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
