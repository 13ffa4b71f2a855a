import { listen, subscribe } from "@rbxts/charm";
import React, { useEffect, useMemo, useRef } from "@rbxts/react";
import { inputKind } from "client/Controllers/InputController";
import type { Material } from "client/Controllers/Steps";
import { trayIndex, trayNudges } from "client/State/craft";
import { uiScale } from "client/State/device";
import type { BenchJob } from "shared/Types";
import { useAtom, useSpring } from "../hooks";
import { Box, Button, Chevron, Gradually, less, pin, px } from "../kit";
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
/** A mouse cannot swipe, so it gets a button at each end. */
const ARROW = Metrics.touch + RIM;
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

	const lefts = [GAP - RIM];
	const widthOf = ({ kind }: Material): number => (materials.size() <= FEW ? ROOMY_CARD : CARD_WIDTH[kind]);
	for (const material of materials) lefts.push(lefts[lefts.size() - 1] + widthOf(material) + GAP);
	const content = lefts[materials.size()] + RIM;
	const width = math.min(content, screenWidth - MIDDLE_LEFT - MARGIN - endWidth);
	const arrow = useAtom(() => inputKind() === "mouse") && content > width ? ARROW : 0;
	const window = width - 2 * arrow;
	const scrollTo = (choose: (now: number) => number): void => {
		const [frame, scale] = [list.current, uiScale()];
		if (!frame) return;
		const scroll = math.clamp(choose(frame.CanvasPosition.X / scale), 0, content - window);
		frame.CanvasPosition = new Vector2(scroll * scale, 0);
	};

	useEffect(() => subscribe(trayNudges, () => hopTo(0, NUDGE_HOP)), []);
	useEffect(
		() =>
			listen(trayIndex, (index) => {
				if (index >= materials.size()) return;
				// A little of each neighbour shows too, which says that there is more.
				const [first, last] = [lefts[index] - 3 * GAP, lefts[index + 1] + 2 * GAP - window];
				scrollTo((now) => math.clamp(now, math.min(first, last), first));
			}),
		[window],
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
				Size={less(2 * (RIM + arrow), 0)}
				Position={px(RIM + arrow, 0)}
				BackgroundTransparency={1}
				BorderSizePixel={0}
				CanvasSize={px(content - 2 * RIM, 0)}
				ScrollingDirection="X"
				ScrollBarThickness={3}
				ScrollBarImageColor3={Palette.ink}
				Selectable={false}
			>
				<Gradually
					perFrame={2}
					items={nearestFirst.map((index) => (
						<TrayCard
							key={materials[index].id}
							job={job}
							material={materials[index]}
							index={index}
							size={px(widthOf(materials[index]), height)}
							position={px(lefts[index], TRAY_PADDING)}
						/>
					))}
				/>
			</scrollingframe>
			{arrow > 0 &&
				(["left", "right"] as const).map((side) => {
					const way = side === "left" ? -1 : 1;
					return (
						<Button
							key={side}
							name={`Scroll.${side}`}
							size={px(Metrics.touch)}
							{...pin(side, -way * RIM)}
							color={Palette.blue}
							selectable={false}
							onPress={() => scrollTo((now) => now + way * (window - Metrics.touch))}
						>
							<Chevron points={side} />
						</Button>
					);
				})}
			<Glyph command="trayLeft" {...pin("topLeft", -6, -9)} />
			<Glyph command="trayRight" {...pin("topRight", 6, -9)} />
		</Box>
	);
});
