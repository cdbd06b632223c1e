import type { ReactNode } from 'react';
import { Drawing, Popping, Sliding, WIDTH } from '@/components/game-kit/lesson/drawing';
import type { Picture } from '@/components/game-kit/lesson/moving';
import type { Colours } from '@/components/game-kit/lesson/use-colours';
import type { Cells } from '@/lib/game/snakes/board';
import { COLOURS, type Colour } from '@/lib/protocol/colours';
import {
  anchorOf,
  bearing,
  between,
  boxOf,
  CELL_WIDTH,
  distance,
  MARGIN,
  sizeOf,
  type Point,
} from '../layout';
import { Numbers, Plates } from '../numbers';
import { INK } from '../palette';
import { Piece } from '../piece';
import { Scenery } from '../scenery';
import { BAD, BAND_TOP, DiceBand, GOOD } from './dice-band';
import { Motion } from './motion';
import { HOP_MS, JUMP_MS, momentsOf, type Moment, type Scene, type SceneRoll } from './scenes';

function Token({ colour }: { colour: Colour }): ReactNode {
  return (
    <g transform="scale(0.62)">
      <Piece seat={COLOURS.indexOf(colour)} />
    </g>
  );
}

/** Beside a snake or a ladder, the way that it leads. */
function Arrow({ from, to }: { from: Point; to: Point }): ReactNode {
  const middle = between(from, to, 0.5);
  const half = distance(from, to) / 2 - 42;
  return (
    <Popping x={middle.x - 58} y={middle.y}>
      <path
        d={`M${-half}-9H${half - 30}v-15l36 24-36 24V9H${-half}z`}
        transform={`rotate(${bearing(from, to)})`}
        fill={to.y < from.y ? GOOD : BAD}
        stroke={INK}
        strokeWidth={5}
      />
    </Popping>
  );
}

interface TrailProps {
  roll: SceneRoll;
  /** The cell that the hops have reached. */
  reached: number;
  colour: Colour;
  cells: Cells;
}

/** Where a token started, and an arc for each hop. */
function Trail({ roll: { from }, reached, colour, cells }: TrailProps): ReactNode {
  const start = anchorOf(from, cells);
  const arcs = Array.from({ length: reached - from }, (_, hop) => {
    const { x, y } = anchorOf(from + hop + 1, cells);
    return `Q${(anchorOf(from + hop, cells).x + x) / 2} ${y - 44} ${x} ${y + 8}`;
  });
  return (
    <>
      <g transform={`translate(${start.x} ${start.y})`} opacity={0.35}>
        <Token colour={colour} />
      </g>
      <path
        d={`M${start.x} ${start.y + 8}${arcs.join('')}`}
        fill="none"
        stroke={INK}
        strokeWidth={7}
        strokeDasharray="0.1 13"
      />
    </>
  );
}

interface Props {
  scene: Scene;
  moment: Moment;
  cells: Cells;
  colours: Colours;
}

function Rolls({ scene, moment, cells, colours }: Props): ReactNode {
  const { board, corner, columns, rolls } = scene;
  const box = boxOf(corner, cells);
  const zoom = WIDTH / (columns * CELL_WIDTH + MARGIN);
  const top = Math.max(0, box.y + box.height + MARGIN - BAND_TOP / zoom);
  // The top of the board is shown as two whole rows, so that no number is cut in half.
  const bandTop = Math.min(BAND_TOP, (box.y + 2 * box.height - top) * zoom);
  const size = sizeOf(cells);
  const made = rolls.slice(0, moment.roll + 1).map((roll, index) => {
    const isDone = index < moment.roll || moment.isDone;
    return { roll, isDone, reached: isDone ? roll.landed : moment.cell };
  });

  function token(player: 0 | 1): ReactNode {
    const first = rolls.find((roll) => roll.player === player);
    if (!first) return null;
    const latest = made.findLast(({ roll }) => roll.player === player);
    const cell = latest?.isDone ? latest.roll.to : (latest?.reached ?? first.from);
    const isStuck = latest?.isDone && latest.roll.landed === latest.roll.from;
    const isHopping = !latest?.isDone && cell !== first.from;
    return (
      <Sliding {...anchorOf(cell, cells)} ms={latest?.isDone ? JUMP_MS : HOP_MS}>
        <Motion key={cell} name={isStuck ? 'shake' : isHopping ? 'hop' : undefined}>
          <Token colour={colours[player]} />
        </Motion>
      </Sliding>
    );
  }

  return (
    <Drawing>
      <g transform={`scale(${zoom}) translate(0 ${-top})`}>
        <svg width={size} height={size}>
          <Scenery board={board} cells={cells} />
          <Plates cells={cells} />
          {made.map(({ roll, reached }, index) => (
            <Trail key={index} {...{ roll, reached, cells }} colour={colours[roll.player]} />
          ))}
          {token(1)}
          {token(0)}
          <Numbers cells={cells} />
          {made.map(
            ({ roll: { landed, to }, isDone }, index) =>
              isDone &&
              to !== landed && (
                <Arrow key={index} from={anchorOf(landed, cells)} to={anchorOf(to, cells)} />
              ),
          )}
        </svg>
      </g>
      <DiceBand top={bandTop} cells={cells} scene={scene} moment={moment} colours={colours} />
    </Drawing>
  );
}

/** A corner of the real board, on which a scene's rolls are made. */
export function rollsPicture(scene: Scene, cells: Cells, colours: Colours): Picture {
  const moments = momentsOf(scene);
  return {
    steps: moments.map(({ ms }) => ms),
    draw(step) {
      const moment = moments[step];
      return moment && <Rolls scene={scene} moment={moment} cells={cells} colours={colours} />;
    },
  };
}
