const WOOD = "#4a2a17";
const PIPS = [
  [[0, 0]],
  [
    [-7, -7],
    [7, 7],
  ],
  [
    [-8, -8],
    [0, 0],
    [8, 8],
  ],
];

function Die({ at, colour, value }: { at: string; colour: string; value: number }) {
  return (
    <g transform={at}>
      <rect x="-16" y="-13" width="34" height="34" rx="8" fill={WOOD} opacity=".45" />
      <rect x="-17" y="-17" width="34" height="34" rx="8" fill={colour} stroke="#fff3d9" stroke-width="1.5" />
      {PIPS[value - 1]?.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="3.4" fill="#fffaf0" />
      ))}
    </g>
  );
}

function Cube({ x, y, colour }: { x: number; y: number; colour: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0 0l5-5h17v17l-5 5H0z" fill={colour} />
      <path d="M0 0l5-5h17l-5 5z" fill="#fff" opacity=".4" />
      <path d="M17 0l5-5v17l-5 5z" opacity=".25" />
    </g>
  );
}

function Wheel({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 24)`} fill="none" stroke={WOOD}>
      <circle r="16" stroke-width="4.5" />
      <path d="M-16 0h32M0-16v32M-11-11l22 22M11-11l-22 22" stroke-width="2" />
      <circle r="3.5" fill="#e9a93a" stroke-width="2" />
    </g>
  );
}

function Yurt({ at }: { at: string }) {
  return (
    <g transform={at}>
      <path d="M-20 0v-13q10-9 20-12 10 3 20 12V0z" fill="#fbeed2" />
      <path d="M-20-14h40v3h-40zM-4 0v-9h8v9z" fill="#a8371f" />
    </g>
  );
}

function Horse() {
  return (
    <g transform="translate(322 137)" fill={WOOD} stroke={WOOD} stroke-linecap="round" stroke-linejoin="round">
      <path d="M0 4q1-11 14-11 12 3 24-1 6-15 17-20l3-7 3 7 15 15q0 6-6 5l-11-5q-3 10-4 19-2 12-14 12H14Q0 18 0 4z" />
      <path d="M7 12L2 26l-7 15M16 14l-2 14 6 14M42 14l1 15-3 13M51 10l11 11-3 13" fill="none" stroke-width="5" />
      <path d="M3-2q-12 0-11 20" fill="none" stroke-width="4" />
      <path d="M17-7q9 2 18 0l1 16H17z" fill="#c8452b" stroke="#e9a93a" stroke-width="2" />
      <path d="M-28 10L46 3" fill="none" stroke="#8a5428" stroke-width="3" />
    </g>
  );
}

/** A loaded wagon crosses the steppe at sunset. */
export function Scene() {
  return (
    <>
      <linearGradient id="steppe-sky" x2="0" y2="1">
        <stop stop-color="#8f2f26" />
        <stop offset=".4" stop-color="#d9622f" />
        <stop offset=".7" stop-color="#f7c15c" />
      </linearGradient>
      <rect width="480" height="220" fill="url(#steppe-sky)" />
      <circle cx="312" cy="108" r="74" fill="#ffe9ad" opacity=".25" />
      <circle cx="312" cy="108" r="56" fill="#ffe9ad" />
      <path d="M398 52q7-6 12 1 5-7 12-4M428 70q5-4 9 1 4-5 9-3" fill="none" stroke={WOOD} stroke-width="2" />
      <path d="M0 128l44-28 30 18 42-26 62 42 90 14 132-12 46-30 34 20v94H0z" fill="#b8573a" />
      <path d="M0 146q90-20 200 2t280-6v78H0z" fill="#d99a42" />
      <Yurt at="translate(66 146)" />
      <Yurt at="translate(114 143) scale(.7)" />
      <Yurt at="translate(438 154) scale(.6)" />
      <path d="M0 172q120-8 240 4t240-2v46H0z" fill="#a9923c" />
      <path d="M0 204q140-18 280-2t200-6v24H0z" fill="#6f7a35" />
      <g transform="translate(196 139)">
        <Cube x={8} y={-22} colour="#3a6ea5" />
        <Cube x={30} y={-22} colour="#c8452b" />
        <Cube x={52} y={-22} colour="#3f8d5a" />
        <Cube x={74} y={-22} colour="#34302e" />
        <Cube x={20} y={-41} colour="#f4c430" />
        <Cube x={42} y={-41} colour="#3a6ea5" />
        <path d="M-2-8h106l-5 27H3z" fill="#9c5f2c" stroke={WOOD} stroke-width="3" stroke-linejoin="round" />
        <path d="M6 3l8-5 8 5 8-5 8 5 8-5 8 5 8-5 8 5 8-5 8 5 8-5" fill="none" stroke="#f7d98c" stroke-width="2" />
        <Wheel x={22} />
        <Wheel x={80} />
      </g>
      <Horse />
      <Die at="translate(48 184) rotate(-14)" colour="#3a6ea5" value={3} />
      <Die at="translate(94 190) rotate(10)" colour="#c8452b" value={2} />
      <Die at="translate(140 182) rotate(-24)" colour="#2f7d4f" value={1} />
    </>
  );
}
