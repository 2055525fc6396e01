const GOLD = "#f4c94d";
const SPARKS = [
  [232, 70, 1],
  [372, 52, 1.3],
  [398, 96, 0.8],
  [212, 112, 0.6],
  [258, 36, 0.6],
  [66, 128, 0.7],
];

function Rabbit() {
  return (
    <g transform="translate(305 96)" fill="#fffaf0">
      {[-14, 18].map((tilt) => (
        <g key={tilt} transform={`rotate(${tilt} 0 12)`}>
          <ellipse cy="-38" rx="9" ry="26" />
          <ellipse cy="-38" rx="4" ry="18" fill="#f5a9b0" />
        </g>
      ))}
      <path d="M-25 24C-38-32 38-32 25 24z" />
      <path d="M-10 0v2M10 0v2" stroke="#2a2238" stroke-width="5" stroke-linecap="round" />
      <path d="M-4 7h8l-4 5z" fill="#e8788a" />
    </g>
  );
}

function Curtain({ at }: { at?: string }) {
  return (
    <g transform={at}>
      <path d="M0 0h40q0 90-26 138 10 40 8 82H0z" fill="#a3262a" />
      <path d="M14 0q2 80-8 136M28 0q0 80-18 136" fill="none" stroke="#741a20" stroke-width="3" />
      <path d="M0 140l15-3" stroke={GOLD} stroke-width="5" stroke-linecap="round" />
    </g>
  );
}

/** The five pieces on a conjuror's stage. */
export function Scene() {
  return (
    <>
      <rect width="480" height="220" fill="#2c2a63" />
      <circle cx="305" cy="120" r="128" fill="#3d3f87" />
      <circle cx="305" cy="120" r="92" fill="#6169b5" />
      <path d="M0 176h480v44H0z" fill="#8a5428" />
      <ellipse cx="262" cy="195" rx="190" ry="17" fill="#d9a45b" />
      {SPARKS.map(([x, y, size]) => (
        <path
          key={x}
          d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10"
          fill={GOLD}
          transform={`translate(${x} ${y}) scale(${size})`}
        />
      ))}
      <path d="M265 122h80l4 68q-44 14-88 0z" fill="#211c26" />
      <path d="M264 134q41 10 82 0l1 14q-42 11-84 0z" fill="#c8452b" />
      <path d="M274 160l-1 26" stroke="#fff" stroke-width="4" stroke-linecap="round" opacity=".18" />
      <ellipse cx="305" cy="120" rx="60" ry="13" fill="#352e3d" />
      <ellipse cx="305" cy="119" rx="38" ry="7" fill="#120f16" />
      <Rabbit />
      <g fill="#fffaf0">
        <ellipse cx="281" cy="123" rx="9" ry="7" />
        <ellipse cx="329" cy="123" rx="9" ry="7" />
      </g>
      <path d="M182 140h40l9 53q-29 10-58 0z" fill="#d93a30" />
      <ellipse cx="202" cy="140" rx="20" ry="5" fill="#f0705f" />
      <path d="M189 152l-5 34" stroke="#fff" stroke-width="4" stroke-linecap="round" opacity=".35" />
      <path d="M112 126h38v66q-19 8-38 0z" fill="#f08a24" />
      <ellipse cx="131" cy="126" rx="19" ry="6" fill="#ffb763" />
      <ellipse cx="131" cy="126" rx="14" ry="3.5" fill="#8f4a0e" />
      <path d="M120 140v46" stroke="#fff" stroke-width="4" stroke-linecap="round" opacity=".35" />
      <g transform="translate(392 176) rotate(14)">
        <circle cx="4" r="21" fill="#1f6b3d" />
        <circle r="21" fill="#3fa862" />
        <circle r="15" fill="none" stroke="#b9ebc4" stroke-width="2" />
        <path d="M0-9l6 9-6 9-6-9z" fill="#b9ebc4" />
      </g>
      <Curtain />
      <Curtain at="translate(480) scale(-1 1)" />
    </>
  );
}
