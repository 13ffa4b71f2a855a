import React, { useMemo, useState } from "@rbxts/react";
import { reducedMotion } from "client/State/device";
import { useAtom, useDelay, useTimeline } from "../hooks";
import { Depth, Palette } from "../theme";
import { Box } from "./Box";
import { Layer } from "./Layer";
import { px } from "./placement";

const PIECES = 32;
const SECONDS = 2.8;
const COLORS = [Palette.pink, Palette.blue, Palette.action, Palette.guide, Palette.gems];

function Shower(): React.Element {
	const time = useTimeline(SECONDS);
	const pieces = useMemo(() => {
		const random = new Random();
		return table.create(PIECES, 0).map((_, index) => {
			const [x, start, speed] = [index / PIECES, random.NextNumber(-0.8, -0.05), random.NextNumber(1.85, 2.3)];
			const spin = random.NextNumber(-900, 900);
			return (
				<Box
					key={`Piece${index}`}
					size={px(12, 7)}
					color={COLORS[index % COLORS.size()]}
					position={time.map((t) => UDim2.fromScale(x + math.sin(t * 9 + spin) * 0.02, start + t * speed))}
					rotation={time.map((t) => spin * (t + 1))}
				/>
			);
		});
	}, []);
	return (
		<Layer name="Confetti" depth={Depth.effects} insets="None">
			{pieces}
		</Layer>
	);
}

/** Falls once over the whole screen. */
export function Confetti(): React.Element | undefined {
	const [isOver, setOver] = useState(false);
	useDelay(SECONDS, () => setOver(true));
	return useAtom(reducedMotion) || isOver ? undefined : <Shower />;
}
