import { STAGES } from "./journey";
import css from "./road.module.css";
import { useRoadWords } from "./words";

const [WOOD, FELT, RED, GOLD] = ["#4a2a17", "#fbeed2", "#a8371f", "#e9a93a"];

/** Each stop, and the road that leads to it from the one before. */
const STOPS = [
  { x: 62, y: 284, road: "M-6 296Q30 298 62 284" },
  { x: 218, y: 288, road: "M62 284C110 262 150 304 218 288" },
  { x: 388, y: 268, road: "M218 288C280 272 330 300 388 268" },
  { x: 322, y: 198, road: "M388 268C470 226 410 196 322 198" },
  { x: 128, y: 188, road: "M322 198C250 200 210 172 128 188" },
  { x: 196, y: 122, road: "M128 188C30 200 50 128 196 122" },
  { x: 372, y: 116, road: "M196 122C260 118 290 142 372 116" },
];

function Yurt({ at, felt = FELT }: { at: string; felt?: string }) {
  return (
    <g transform={at}>
      <ellipse rx="24" ry="3" opacity=".18" />
      <path d="M-20 0v-13q10-9 20-12 10 3 20 12V0z" fill={felt} />
      <path d="M-20-14h40v3h-40zM-4 0v-9h8v9z" fill={RED} />
    </g>
  );
}

function Peak({ at }: { at: string }) {
  return (
    <g transform={at}>
      <path d="M-46 0 0-62 46 0z" fill="#9a5340" />
      <path d="M0-62 46 0H10L2-30z" fill="#6e3a33" />
      <path d="M0-62-14-43l9 3 5-6 6 8 9-4z" fill="#fff6e4" />
    </g>
  );
}

function Stall({ at, colour }: { at: string; colour: string }) {
  return (
    <g transform={at}>
      <path d="M-12 0v-16M12 0v-16M-12-5h24" stroke={WOOD} stroke-width="2.5" />
      <path d="M-16-14l5-10h22l5 10z" fill={FELT} />
      <path d="M-10-14l3-10h5l-1 10zM3-14 2-24h5l3 10z" fill={colour} />
      <path d="M-8-11h5v5h-5zM1-11h5v5H1z" fill={colour} />
    </g>
  );
}

function Pine({ at }: { at: string }) {
  return <path transform={at} d="M0-26 7-14H4l6 10H1.5v4h-3v-4H-10l6-10h-3z" fill="#3f6238" />;
}

function Banner({ at, colour }: { at: string; colour: string }) {
  return (
    <g transform={at}>
      <path d="M0 0v-34" stroke={WOOD} stroke-width="2" />
      <path d="M1-34h17l-5 6 5 6H1z" fill={colour} />
    </g>
  );
}

function Wagon({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y - 22})`}>
      <g class={css.wagon} stroke={WOOD} stroke-width="2" stroke-linejoin="round">
        <path d="M-15-8q-2-20 15-20t15 20z" fill={FELT} />
        <path d="M-6-8q-1-14 2-19M6-8q1-14-2-19" fill="none" stroke={RED} />
        <path d="M-19-9h38l-2 10h-34z" fill="#9c5f2c" />
        <circle cx="-10" cy="3" r="5.5" fill={GOLD} />
        <circle cx="10" cy="3" r="5.5" fill={GOLD} />
      </g>
    </g>
  );
}

function Land() {
  return (
    <>
      <linearGradient id="road-sky" x2="0" y2="1">
        <stop stop-color="#8f2f26" />
        <stop offset=".5" stop-color="#d9622f" />
        <stop offset="1" stop-color="#f7c15c" />
      </linearGradient>
      <rect width="480" height="110" fill="url(#road-sky)" />
      <circle cx="392" cy="66" r="58" fill="#ffe9ad" opacity=".25" />
      <circle cx="392" cy="66" r="44" fill="#ffe9ad" />
      <path d="M290 30q7-6 12 1 5-7 12-4M270 46q5-4 9 1 4-5 9-3" fill="none" stroke={WOOD} stroke-width="2" />
      <path d="M0 78l40-24 44 26 60-20 70 24 60-10 50 18 156-4v60H0z" fill="#b8573a" />
      <path d="M0 108q120-10 240-4t240-14v130H0z" fill="#d99a42" />
      <Peak at="translate(52 118) scale(.9)" />
      <Peak at="translate(128 112) scale(1.25)" />
      <Peak at="translate(252 110) scale(1.05)" />
      <path d="M0 160q110-14 230-2t250-8v110H0z" fill="#c2a047" />
      <path d="M226 190q20-32 120-32t134 4v62q-110 10-190 0t-64-34z" fill="#f3dfae" />
      <path d="M262 180q12-9 26 0M380 176q14-10 30 0M430 196q10-7 22 0M262 212q10-7 22 0" class={css.dune} />
      <path d="M0 222q120-12 240 4t240 0v94H0z" fill="#a9a043" />
      <path d="M0 262q140-20 270 0t210-6v64H0z" fill="#86923e" />
      <path d="M204 200q-30 22 0 40t-22 40-6 40h34q-20-20 10-40t0-44-12-36z" fill="#5f9bc4" />
      <path d="M208 246q6 6 2 14M190 304q-2 6 0 10" fill="none" stroke="#d8ecf7" stroke-width="1.5" />
      <Pine at="translate(22 178)" />
      <Pine at="translate(40 206)" />
      <Pine at="translate(16 216) scale(1.15)" />
      <Pine at="translate(268 262)" />
      <Pine at="translate(286 256) scale(.8)" />
      <Pine at="translate(462 308) scale(1.2)" />
      <Banner at="translate(170 172) scale(.8)" colour="#3a6ea5" />
      <Banner at="translate(96 178) scale(.8)" colour="#34302e" />
      <Yurt at="translate(24 270) scale(.85)" />
      <Yurt at="translate(108 256) scale(.75)" />
      <Yurt at="translate(140 264) scale(.55)" />
      <Stall at="translate(338 266)" colour="#3a6ea5" />
      <Stall at="translate(432 286)" colour={RED} />
      <Stall at="translate(398 310)" colour="#3f8d5a" />
      <Banner at="translate(462 108) scale(1.3)" colour={RED} />
      <Banner at="translate(420 68) scale(.9)" colour={RED} />
      <Yurt at="translate(420 110) scale(1.8)" felt={GOLD} />
    </>
  );
}

/** The seven stops from the home camp to the Khan's tent, with the traveller's wagon at the one that it has reached. */
export function RoadMap({ reached }: { reached: number }) {
  const words = useRoadWords();
  const here = STOPS[Math.min(reached, STAGES - 1)];
  return (
    <svg class={css.map} viewBox="0 0 480 320" role="img" aria-label={words.map(reached, STAGES)}>
      <Land />
      {STOPS.map(({ road }, at) => (
        <g key={road} fill="none" stroke-linecap="round">
          <path d={road} stroke={FELT} stroke-width="9" opacity=".75" />
          <path
            d={road}
            stroke={at > reached ? WOOD : RED}
            stroke-width="3.5"
            stroke-dasharray={at > reached ? "0 9" : undefined}
          />
        </g>
      ))}
      {STOPS.map(({ x, y }, at) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <circle r="13" fill={at < reached ? RED : at === reached ? GOLD : FELT} stroke={WOOD} stroke-width="2.5" />
          {at < reached ? (
            <path d="M-6 0l4 5 8-10" fill="none" stroke={FELT} stroke-width="3" stroke-linecap="round" />
          ) : (
            <text y="5.5" text-anchor="middle" font-size="16" font-weight="700" fill={WOOD}>
              {at + 1}
            </text>
          )}
        </g>
      ))}
      {here && <Wagon key={reached} x={here.x} y={here.y} />}
      {reached === STAGES && here && (
        <path
          transform={`translate(${here.x - 15} ${here.y - 76})`}
          d="M3 22 0 4l9 7 6-11 6 11 9-7-3 18z"
          fill={GOLD}
          stroke={WOOD}
          stroke-width="2"
          stroke-linejoin="round"
        />
      )}
    </svg>
  );
}
