import { ArrowDown, ArrowUp, Check, RotateCw, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter } from 'use-intl';
import { HEIGHT, Popping, WIDTH, Win } from '@/components/game-kit/lesson/drawing';
import type { Colours } from '@/components/game-kit/lesson/use-colours';
import { DIE_FACES } from '@/lib/game/snakes/board';
import type { Colour } from '@/lib/protocol/colours';
import { Pips } from '../die';
import { Motion } from './motion';
import type { Moment, Scene, SceneRoll } from './scenes';

export const BAND_TOP = 152;
const MIDDLE = (BAND_TOP + HEIGHT) / 2;

export const GOOD = '#5fe8b0';
export const BAD = '#ff9b9b';

function Die({ value, colour }: { value: number; colour: Colour }): ReactNode {
  const box = { x: -18, y: -18, width: 36, height: 36 };
  return (
    <g data-tint={colour}>
      <rect {...box} rx={8} className="fill-seat stroke-ink stroke-2" />
      <svg {...box}>
        <Pips value={value} />
      </svg>
    </g>
  );
}

function Sign({ Icon, fill }: { Icon: LucideIcon; fill: string }): ReactNode {
  return (
    <>
      <circle r={15} fill={fill} className="stroke-ink stroke-2" />
      <Icon x={-10} y={-10} size={20} strokeWidth={3.5} className="text-ink" />
    </>
  );
}

function Outcome({ roll: { from, landed, to } }: { roll: SceneRoll }): ReactNode {
  if (landed === from) return <Sign Icon={X} fill={BAD} />;
  if (to < landed) return <Sign Icon={ArrowDown} fill={BAD} />;
  return <Sign Icon={to > landed ? ArrowUp : Check} fill={GOOD} />;
}

interface Props {
  scene: Scene;
  moment: Moment;
  colours: Colours;
}

/** A lone roll has its hops counted, and room beside it for the rule of the 6. */
function Counting({ scene, moment, colours: [own] }: Props): ReactNode {
  const format = useFormatter();
  const hops = moment.cell - (scene.rolls[0]?.from ?? 0);
  return (
    <>
      {Array.from({ length: hops }, (_, hop) => (
        <Popping key={hop} x={70 + 31 * hop} y={MIDDLE} delay={250}>
          <circle r={13} data-tint={own} className="fill-seat stroke-ink stroke-2" />
          <text className="fill-ink text-[17px]">{format.number(hop + 1)}</text>
        </Popping>
      ))}
      <g transform={`translate(238 ${MIDDLE}) scale(0.8)`}>
        <rect x={-58} y={-25} width={126} height={50} rx={14} className="fill-page" />
        <g transform="translate(-31 0)">
          <Die value={DIE_FACES} colour={own} />
        </g>
        <text x={3} className="text-[24px]">
          =
        </text>
        <g transform="translate(38 0) scale(1.15)">
          <Sign Icon={RotateCw} fill={GOOD} />
        </g>
      </g>
    </>
  );
}

/** Under the board: each roll's die, and what came of it. */
export function DiceBand({
  top,
  cells,
  ...props
}: Props & { top: number; cells: number }): ReactNode {
  const { scene, moment, colours } = props;
  const isLone = scene.rolls.length === 1;
  return (
    <>
      {/* It reaches past the edges, where the board would otherwise shine through. */}
      <rect x={-2} y={top} width={WIDTH + 4} height={HEIGHT} className="fill-raised" />
      {scene.rolls.slice(0, moment.roll + 1).map((roll, index) => (
        <g
          key={index}
          transform={`translate(${isLone ? 30 : 60 + 132 * index} ${(top + HEIGHT) / 2})`}
        >
          <Motion name="tumble">
            <Die value={roll.die} colour={colours[roll.player]} />
          </Motion>
          {!isLone && (index < moment.roll || moment.isDone) && (
            <Popping x={42} y={0}>
              {roll.to === cells ? (
                <g transform="translate(8 0) scale(0.66)">
                  <Win colour={colours[roll.player]} />
                </g>
              ) : (
                <Outcome roll={roll} />
              )}
            </Popping>
          )}
        </g>
      ))}
      {isLone && <Counting {...props} />}
    </>
  );
}
