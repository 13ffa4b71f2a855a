import { listen, subscribe } from "@rbxts/charm";
import React, { useEffect, useMemo, useRef } from "@rbxts/react";
import type { Material } from "client/Controllers/Steps";
import { trayIndex, trayNudges } from "client/State/craft";
import { uiScale } from "client/State/device";
import type { BenchJob } from "shared/Types";
import { useAtom, useGradually, useSpring } from "../hooks";
import { Box, less, pin, px } from "../kit";
import { Metrics, Palette, Springs } from "../theme";
import { Glyph } from "./Glyph";
import { benchWidth, cardHeight, MARGIN, MIDDLE_LEFT, TRAY_PADDING } from "./layout";
import { TrayCard } from "./TrayCard";

const CARD_WIDTH: Readonly<Record<Material["kind"], number>> = { shape: 104, color: 48, pattern: 140, sticker: 48 };
const FEW = 2;
const ROOMY_CARD = 136;
const GAP = 8;
/** Keeps scrolling cards off the rounded ends. */
const RIM = 4;
const CARDS_PER_FRAME = 3;
const NUDGE_HOP = 16;

interface TrayProps {
	readonly job: BenchJob;
	readonly materials: readonly Material[];
	/** What the buttons at its right end take up. */
	readonly endWidth: number;
}

/** The row of things to pick from, under the case if it fits there, and scrolling if it does not fit at all. */
export const Tray = React.memo(({ job, materials, endWidth }: TrayProps): React.Element => {
	const screenWidth = useAtom(benchWidth);
	const height = useAtom(cardHeight);
	const list = useRef<ScrollingFrame>();
	const [hop, hopTo] = useSpring(0, Springs.bouncy);
	const nearestFirst = useMemo(() => {
		// The quarter breaks ties, which an unstable sort would settle differently each time.
		const start = trayIndex() + 0.25;
		return materials.map((_, index) => index).sort((a, b) => math.abs(a - start) < math.abs(b - start));
	}, []);
	const mounted = useGradually(nearestFirst, CARDS_PER_FRAME);

	const lefts = [GAP - RIM];
	const widthOf = ({ kind }: Material): number => (materials.size() <= FEW ? ROOMY_CARD : CARD_WIDTH[kind]);
	for (const material of materials) lefts.push(lefts[lefts.size() - 1] + widthOf(material) + GAP);
	const content = lefts[materials.size()] + RIM;
	const width = math.min(content, screenWidth - MIDDLE_LEFT - MARGIN - endWidth);

	useEffect(() => subscribe(trayNudges, () => hopTo(0, NUDGE_HOP)), []);
	useEffect(
		() =>
			listen(trayIndex, (index) => {
				const [frame, scale] = [list.current, uiScale()];
				if (!frame || index >= materials.size()) return;
				// A little of each neighbour shows too, which says that there is more.
				const [first, last] = [lefts[index] - 3 * GAP, lefts[index + 1] + 2 * GAP - width];
				const scroll = math.clamp(frame.CanvasPosition.X / scale, math.min(first, last), first);
				frame.CanvasPosition = new Vector2(math.clamp(scroll, 0, content - width) * scale, 0);
			}),
		[width],
	);

	const left = math.max(MIDDLE_LEFT, math.min((screenWidth - width) / 2, screenWidth - MARGIN - endWidth - width));
	return (
		<Box
			key="Tray"
			size={px(width, height + 2 * TRAY_PADDING)}
			anchor={new Vector2(0, 1)}
			position={hop.map((lift) => new UDim2(0, left, 1, -MARGIN - lift))}
			color={Palette.paper}
			radius={Metrics.radius}
			stroke={Metrics.stroke}
		>
			<scrollingframe
				key="Cards"
				ref={list}
				Size={less(2 * RIM, 0)}
				Position={px(RIM, 0)}
				BackgroundTransparency={1}
				BorderSizePixel={0}
				CanvasSize={px(content - 2 * RIM, 0)}
				ScrollingDirection="X"
				ScrollBarThickness={3}
				ScrollBarImageColor3={Palette.ink}
				Selectable={false}
			>
				{mounted.map((index) => (
					<TrayCard
						key={materials[index].id}
						job={job}
						material={materials[index]}
						index={index}
						size={px(widthOf(materials[index]), height)}
						position={px(lefts[index], TRAY_PADDING)}
					/>
				))}
			</scrollingframe>
			<Glyph command="trayLeft" {...pin("topLeft", -6, -9)} />
			<Glyph command="trayRight" {...pin("topRight", 6, -9)} />
		</Box>
	);
});
