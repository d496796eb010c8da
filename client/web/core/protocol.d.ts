// Written by protocol/describe.cpp. Open sets are plain strings.

export type About = {
  name: string;
  welcome: string;
  announcement: string;
  approves_names: boolean;
};
export type Addresses = {
  public_url?: string;
  lan_url?: string;
};
export type Among = "all" | "established" | "auto";
export type BestLine = {
  moves: string[];
  percent: number;
};
export type BestLines = {
  lines: BestLine[];
  depth: number;
};
export type BlockList = {
  players: Someone[];
};
export type BookedBye = {
  round: number;
  bye: Bye;
};
export type Branch = {
  move?: string;
  node: number;
  symmetry: number;
};
export type Bye = string;
export type Cause = string;
export type Challenge = {
  room: string;
  from: string;
  player: string;
  terms: OfferedTerms;
  color: Color;
  expires_at_ms: number;
};
export type Changed = {
  room: string;
  seq: number;
  reason?: Closure;
  state: State;
};
export type Choice = {
  ply: number;
  option?: Option;
  count?: number;
  points?: string[];
};
export type Clock = {
  black_ms: number;
  white_ms: number;
  running: Color | null;
};
export type Closed = {
  room: string;
  reason?: Closing;
};
export type Closing = string;
export type Closure = string;
export type ClubChanged = {
  total: number;
  players?: Present[];
  boards?: LiveBoard[];
  chat?: LobbyLine[];
};
export type ClubPage = {
  about: About;
  total: number;
  players: Present[];
  boards: LiveBoard[];
  chat: LobbyLine[];
};
export type Coaching = {
  seq: number;
  text: string;
  points: string[];
  stones: string[];
  option?: Option;
  count?: number;
};
export type Code = string;
export type Color = "black" | "white";
export type ColorWish = "black" | "white" | "random";
export type Complaint = {
  report: number;
  at_ms: number;
  from: string;
  accused: Member;
  reason: string;
  room?: string;
  game?: string;
  open: boolean;
};
export type Course = {
  rating: number;
  solved: number;
  failed: number;
  next_lesson?: string;
  progress?: string;
  lessons: ListedLesson[];
  daily: string;
  daily_tried?: boolean;
  due: MissedWin[];
  later: number;
};
export type Criterion = string;
export type Done = object;
export type EditKind = "play" | "promote" | "remove" | "comment" | "label" | "mark" | "stone" | "turn" | "rule" | "remarks" | "undo" | "redo" | "game" | "saved";
export type Ending = string;
export type Entered = {
  state: State;
  chat?: Said[];
};
export type EntrantStanding = {
  rank: number;
  number: number;
  name: string;
  player?: string;
  rating?: number;
  points: number;
  buchholz: number;
  buchholz_cut1: number;
  buchholz_median: number;
  sonneborn_berger: number;
  wins: number;
  games_won: number;
  withdrawn?: boolean;
  out?: boolean;
  streak?: boolean;
  byes?: BookedBye[];
  apart?: number[];
};
export type Exercise = {
  rating: number;
  solved: number;
  failed: number;
  next_lesson?: string;
  progress?: string;
  steps?: number;
  following?: string;
  puzzle?: string;
  own?: boolean;
  title: string;
  prompt: string;
  goal: string;
  position: Placement;
  last?: string;
  marked: string[];
  labels: Label[];
  forbidden: string[];
  winning_line: string[];
  feedback?: Feedback;
  about?: string;
  rating_change: number;
};
export type Expect = {
  step: StepKind;
  color?: Color;
  min?: number;
  max?: number;
  options?: Option[];
  points?: string[];
};
export type ExportFormat = "csv" | "trf" | "sgf";
export type Exported = {
  text: string;
};
export type Failure = {
  code: Code;
  message: string;
  retry_after_ms?: number;
  foul?: FoulShape;
  cause?: Cause;
  field?: string;
  min?: number;
  max?: number;
  points?: string[];
};
export type FastWin = {
  rank: number;
  name: string;
  color: Color;
  moves: number;
  opponent: string;
  game: string;
};
export type FastestWins = {
  entries: FastWin[];
};
export type Fate = string;
export type Feedback = {
  verdict: string;
  heading: string;
  text: string;
  replies: string[];
  stones: string[];
  foul?: FoulShape;
};
export type FilePart = {
  data: string;
  bytes: number;
  warning?: string;
  whole?: boolean;
};
export type FiledGame = {
  game: number;
  heading: string;
};
export type FiledGames = {
  games: FiledGame[];
  next?: number;
};
export type FoulShape = {
  shape: Shape;
  lines: string[][];
};
export type FoundGame = {
  record: GameRecord;
};
export type Game = {
  game: string;
  black: string;
  white: string;
  result: Result;
  size: number;
  rule: Rule;
  opening: Opening;
  rated: boolean;
  plies: number;
  ended_at_ms: number;
  black_rating?: RatingChange;
  white_rating?: RatingChange;
  private?: boolean;
};
export type GameList = {
  games: Game[];
  before?: string;
};
export type GameRecord = {
  game: string;
  black: string;
  white: string;
  result: Result;
  size: number;
  rule: Rule;
  opening: Opening;
  rated: boolean;
  plies: number;
  ended_at_ms: number;
  black_rating?: RatingChange;
  white_rating?: RatingChange;
  private?: boolean;
  moves: string[];
  choices?: Choice[];
  time_control: TimeControl | null;
  started_at_ms: number;
  annulled: boolean;
  turn_ms?: number;
};
export type Goodbye = {
  code: Code;
  message: string;
  retry_after_ms?: number;
  foul?: FoulShape;
  cause?: Cause;
  field?: string;
  min?: number;
  max?: number;
  points?: string[];
};
export type Group = "all" | "pending" | "muted" | "banned" | "moderators";
export type HeadToHead = {
  wins: number;
  losses: number;
  draws: number;
};
export type HelpTerm = {
  name: string;
  meaning: string;
};
export type JudgedMove = {
  percent: number;
  verdict?: string;
  text: string;
  stones: string[];
  better?: string;
  winning_line?: string[];
};
export type Label = {
  at: string;
  text: string;
};
export type ListedLesson = {
  lesson: string;
  chapter: string;
  title: string;
  done?: boolean;
  terms: HelpTerm[];
};
export type LiveBoard = {
  room: string;
  status: Status;
  black: Sitter | null;
  white: Sitter | null;
  size: number;
  rule: Rule;
  opening: Opening;
  rated: boolean;
  time_control: TimeControl | null;
  spectators: number;
  seeking?: boolean;
  turn_ms?: number;
  moves: string[];
};
export type LobbyChanged = {
  rooms: Room[];
  total: number;
};
export type LobbyLine = {
  player: string;
  from: string;
  text: string;
  at_ms: number;
};
export type Log = {
  entries: LogEntry[];
};
export type LogEntry = {
  at_ms: number;
  by?: string;
  action: string;
  name?: string;
  detail: string;
  reason: string;
};
export type Measure = "mute" | "unmute" | "ban" | "unban" | "rename" | "reset" | "annul" | "approve" | "turn_away";
export type Member = {
  player: string;
  name: string;
  joined_at_ms: number;
  moderator?: boolean;
  muted?: boolean;
  pending?: boolean;
  banned?: boolean;
};
export type MemberList = {
  members: Member[];
};
export type MissedWin = {
  puzzle: string;
  text: string;
};
export type Moderated = {
  password?: string;
};
export type Moved = {
  room: string;
  seq: number;
  at: string;
  color: Color;
  ply: number;
  turn: Color | null;
  clock: Clock | null;
  forbidden?: string[];
  expect?: Expect;
  deadline_at_ms?: number;
};
export type NewStudy = {
  study: string;
};
export type Newcomer = {
  name: string;
  rating?: number;
};
export type Offer = {
  id: number;
  kind: OfferKind;
  by: Color;
  ply?: number;
};
export type OfferKind = string;
export type OfferedTerms = {
  size: number;
  rule: Rule;
  opening: Opening;
  clock?: TimeControl;
  turn_ms?: number;
  rated: boolean;
};
export type Online = {
  total: number;
  players: Present[];
};
export type Opening = string;
export type Option = string;
export type Paired = {
  tournament: string;
  name: string;
  round: number;
  board: number;
  room: string;
  opponent: string;
  slow?: boolean;
};
export type Place = {
  tournament: string;
  name: string;
  rank: number;
  entrants: number;
  ended_at_ms: number;
};
export type Placement = {
  size: number;
  rule: Rule;
  black: string[];
  white: string[];
  turn: Color;
};
export type Presence = {
  room: string;
  black: Sitter | null;
  white: Sitter | null;
  spectators: number;
  clock?: Clock;
  deadline_at_ms?: number;
};
export type Present = {
  player: string;
  name: string;
  playing: boolean;
  room?: string;
  bot?: boolean;
};
export type Profile = {
  player: string;
  name: string;
  joined_at_ms: number;
  bot?: boolean;
  ratings: Standing[];
  history: RatingPoint[];
  games: Game[];
  banned?: boolean;
  moderator?: boolean;
  score?: HeadToHead;
  blocked?: boolean;
  places?: Place[];
};
export type ProvenWin = {
  moves: string[];
};
export type Ranking = "rating" | "wins" | "fastest";
export type RatingChange = {
  before: number;
  after: number;
};
export type RatingPoint = {
  at_ms: number;
  rating: number;
};
export type Renamed = {
  name: string;
};
export type ReportLines = {
  lines: LobbyLine[];
};
export type ReportList = {
  reports: Complaint[];
};
export type Result = {
  winner: Color | null;
  reason: Ending;
  line?: string[];
};
export type RightsChanged = {
  moderator?: boolean;
  muted?: boolean;
  pending?: boolean;
};
export type Room = {
  room: string;
  status: Status;
  black: Sitter | null;
  white: Sitter | null;
  size: number;
  rule: Rule;
  opening: Opening;
  rated: boolean;
  time_control: TimeControl | null;
  spectators: number;
  seeking?: boolean;
  turn_ms?: number;
};
export type RoomList = {
  rooms: Room[];
  total: number;
};
export type Rule = string;
export type Said = {
  room: string;
  from: string;
  color: Color | null;
  text: string;
  at_ms: number;
  spectators_only?: boolean;
  player?: string;
};
export type Score = {
  black: number;
  white: number;
  draws: number;
};
export type SearchedGame = {
  missed?: MissedWin;
};
export type Seated = {
  room: string;
};
export type Shape = string;
export type Sitter = {
  player: string;
  name: string;
  online: boolean;
  claimable_in_ms?: number;
  bot?: boolean;
  computer?: number;
};
export type SlowGame = {
  room: string;
  status: Status;
  turn_ms: number;
  opponent?: string;
  plies: number;
  your_turn: boolean;
  deadline_at_ms?: number;
  offer?: OfferKind;
  fate?: Fate;
  reason?: Ending;
};
export type Someone = {
  player: string;
  name: string;
};
export type Stage = string;
export type Standing = {
  rank: number;
  name: string;
  rule?: Rule;
  rating: number;
  deviation: number;
  provisional: boolean;
  games: number;
  wins: number;
  losses: number;
  draws: number;
  change?: number;
};
export type Standings = {
  entries: Standing[];
  established?: boolean;
};
export type State = {
  room: string;
  seq: number;
  game: string | null;
  status: Status;
  size: number;
  rule: Rule;
  opening: Opening;
  rated: boolean;
  private: boolean;
  time_control: TimeControl | null;
  black: Sitter | null;
  white: Sitter | null;
  spectators: number;
  moves: string[];
  choices?: Choice[];
  turn: Color | null;
  expect: Expect | null;
  forbidden: string[];
  offer: Offer | null;
  clock: Clock | null;
  result: Result | null;
  score: Score;
  seeking?: boolean;
  turn_ms?: number;
  deadline_at_ms?: number;
  invited?: string;
  expires_at_ms?: number;
  tournament?: TournamentBoard;
  barred?: OfferKind[];
};
export type Status = string;
export type StepKind = string;
export type StudyBoard = {
  node: number;
  symmetry: number;
  position: Placement;
  moves: string[];
  nodes: number[];
  ply: number;
  parent?: number;
  last: number;
  elder?: number;
  younger?: number;
  next: Branch[];
  elsewhere: Branch[];
  turned: number;
  mirrored: number;
  forbidden: string[];
  winning_line: string[];
  labels: Label[];
  marks: Label[];
  name: string;
  comment: string;
  comment_is_cut?: boolean;
  heading: string;
  opening?: string;
  notes: string[];
  link: string;
  game: number;
  games: number;
  over?: boolean;
  may_pass?: boolean;
  on_main_line?: boolean;
  can_undo?: boolean;
  can_redo?: boolean;
  unsaved?: boolean;
  refused?: Failure;
};
export type StudyEdit = {
  kind: EditKind;
  node?: number;
  symmetry?: number;
  moves?: string[];
  at?: string;
  text?: string;
  color?: Color;
  rule?: Rule;
  remarks?: Label[];
  game?: number;
};
export type StudyReview = {
  judged: JudgedMove[];
  moves: string[];
};
export type System = string;
export type Ticket = {
  ticket: string;
};
export type TieBreak = string;
export type TimeControl = {
  initial_ms: number;
  increment_ms?: number;
};
export type ToModerate = {
  reports: number;
  names: number;
};
export type Tournament = {
  id: string;
  name: string;
  system: System;
  status: Stage;
  terms: OfferedTerms;
  over_the_board: boolean;
  entrants: number;
  starts_at_ms?: number;
  ends_at_ms?: number;
  organisers: Someone[];
  planned_rounds?: number;
  games: number;
  duration_ms?: number;
  break_ms?: number;
  wait_ms: number;
  undo: boolean;
  tie_breaks: TieBreak[];
  announcement: string;
  takes_entries: boolean;
  next_round_at_ms?: number;
  remedies?: Criterion[][];
  rounds: TournamentRound[];
  standings: EntrantStanding[];
  cut?: boolean;
};
export type TournamentBoard = {
  id: string;
  round: number;
  board: number;
};
export type TournamentList = {
  tournaments: TournamentSummary[];
  total: number;
};
export type TournamentPage = {
  tournament: Tournament;
};
export type TournamentPairing = {
  board: number;
  first: string;
  second: string | null;
  first_number: number;
  second_number?: number;
  room: string | null;
  result: Verdict | null;
  game?: string;
  match?: number;
  decider?: boolean;
};
export type TournamentRound = {
  round: number;
  boards: number;
  open: number;
  draft?: boolean;
  pairings: TournamentPairing[];
};
export type TournamentSummary = {
  id: string;
  name: string;
  system: System;
  status: Stage;
  terms: OfferedTerms;
  over_the_board: boolean;
  entrants: number;
  starts_at_ms?: number;
  ends_at_ms?: number;
};
export type TournamentsChanged = object;
export type Verdict = string;
export type Viewpoint = {
  node?: number;
  symmetry?: number;
};
export type Welcome = {
  protocol: number;
  player: string;
  name: string;
  token: string;
  has_password: boolean;
  rooms: string[];
  public_url?: string;
  lan_url?: string;
  moderator?: boolean;
  muted?: boolean;
  pending?: boolean;
  slow_games?: SlowGame[];
};
export type YourTournament = {
  tournament: string;
  name: string;
  system: System;
  status: Stage;
  round: number;
  planned_rounds?: number;
  open: number;
  next_round_at_ms?: number;
  ends_at_ms?: number;
  number: number;
  rank?: number;
  entrants: number;
  points: number;
  board?: number;
  opponent?: string;
  room?: string;
  first?: boolean;
  bye?: boolean;
  withdrawn?: boolean;
  out?: boolean;
  announcement: string;
};

/** The reply to each type of request. */
export type Replies = {
  hello: Welcome;
  unlock: Done;
  set_password: Done;
  ping: Done;
  create: Entered;
  quick_match: Entered;
  join: Entered;
  watch: Entered;
  leave: Done;
  move: Done;
  choose: Done;
  offer: Done;
  answer: Done;
  resign: Done;
  claim: Done;
  chat: Done;
  rooms: RoomList;
  lobby: RoomList;
  leaderboard: Standings | FastestWins;
  games: GameList;
  game: FoundGame;
  profile: Profile;
  sign_out: Done;
  ticket: Ticket;
  online: Online;
  club: ClubPage;
  lobby_chat: Done;
  decline: Done;
  block: Done;
  blocked: BlockList;
  report: Done;
  moderate: Moderated;
  members: MemberList;
  reports: ReportList;
  report_lines: ReportLines;
  close_report: Done;
  moderation_log: Log;
  set_about: Done;
  tournament: TournamentPage;
  tournaments: TournamentList;
  tournament_export: Exported;
  tournament_create: TournamentPage;
  tournament_edit: TournamentPage;
  tournament_join: TournamentPage;
  tournament_withdraw: TournamentPage;
  tournament_add: TournamentPage;
  tournament_bye: TournamentPage;
  tournament_apart: TournamentPage;
  tournament_round: TournamentPage;
  tournament_swap: TournamentPage;
  tournament_result: TournamentPage;
  tournament_replay: TournamentPage;
  tournament_announce: TournamentPage;
  tournament_organiser: TournamentPage;
  tournament_end: TournamentPage;
  study_open: NewStudy;
  study_upload: Done;
  study: StudyBoard;
  study_games: FiledGames;
  study_export: FilePart;
  study_review: StudyReview;
  analyse: BestLines;
  solve: ProvenWin;
  may_analyse: Done;
  course: Course;
  exercise: Exercise;
  missed_win: SearchedGame;
  hint: Coaching;
  threats: Coaching;
  addresses: Addresses;
};
/** The requests that act in a room. */
export type Action = | "leave" | "move" | "choose" | "offer" | "answer" | "resign" | "claim" | "chat" | "decline" | "report";
export type Notice =
  | ({ type: "moved" } & Moved)
  | ({ type: "started" | "chose" | "offered" | "offer_closed" | "undone" | "ended" | "snapshot" } & Changed)
  | ({ type: "closed" } & Closed)
  | ({ type: "chat" } & Said)
  | ({ type: "presence" } & Presence)
  | ({ type: "lobby" } & LobbyChanged)
  | ({ type: "renamed" } & Renamed)
  | ({ type: "seated" } & Seated)
  | ({ type: "goodbye" } & Goodbye)
  | ({ type: "slow_game" } & SlowGame)
  | ({ type: "challenge" } & Challenge)
  | ({ type: "club" } & ClubChanged)
  | ({ type: "lobby_chat" } & LobbyLine)
  | ({ type: "about" } & About)
  | ({ type: "rights" } & RightsChanged)
  | ({ type: "to_moderate" } & ToModerate)
  | ({ type: "paired" } & Paired)
  | ({ type: "your_tournament" } & YourTournament)
  | ({ type: "tournament" } & TournamentPage)
  | ({ type: "tournaments" } & TournamentsChanged);

export type Variant = Pick<State, "size" | "rule" | "opening">;
export type Terms = Variant & Pick<State, "rated" | "time_control">;
export type Seats = Pick<State, Color>;
