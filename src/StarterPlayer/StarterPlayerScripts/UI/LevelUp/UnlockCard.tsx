import React from "@rbxts/react";
import { tr } from "client/State/language";
import { newsText } from "shared/Locale/screens";
import { usePop } from "../hooks";
import { Box, CasePicture, Icon, Label, less, pin, Portrait, px, wide } from "../kit";
import { Metrics, Palette, tint } from "../theme";
import type { Art, Unlock } from "../unlocks";

const FIRST_CARD_SEC = 0.3;
const CARD_SEC = 0.14;
const MOST_FANNED = 3;
const CAPTION = 64;

function Picture({ art, size }: { readonly art: Art; readonly size: number }): React.Element {
	if ("recipe" in art) return <CasePicture recipe={art.recipe} />;
	if ("emoji" in art) return <Icon emoji={art.emoji} size={size} {...pin("centre")} />;
	return <Portrait of={{ customerType: art.customer, look: 0 }} size={size} {...pin("centre")} />;
}

function Fan({ arts, width }: { readonly arts: readonly Art[]; readonly width: number }): React.Element {
	const count = math.min(arts.size(), MOST_FANNED);
	const size = count === 1 ? math.min(66, width - 14) : (width - 14) / 2;
	return (
		<>
			{arts.mapFiltered((art, index) => {
				const side = index - (count - 1) / 2;
				return index >= count ? undefined : (
					<Box
						key={`Art${index}`}
						size={px(size, 68)}
						{...pin("centre", (side * size) / math.max(1.2, count - 1), 3)}
						rotation={side * 14}
						zIndex={index}
					>
						<Picture art={art} size={size} />
					</Box>
				);
			})}
		</>
	);
}

export interface UnlockCardProps {
	readonly unlock: Unlock;
	readonly order: number;
	readonly width: number;
}

/** Each is dealt a moment after the one before. */
export function UnlockCard({ unlock: { name, arts, color }, order, width }: UnlockCardProps): React.Element {
	return (
		<Box order={order} size={new UDim2(0, width, 1, 0)}>
			<Box
				{...pin("centre")}
				scale={usePop(0, FIRST_CARD_SEC + order * CARD_SEC)}
				color={Palette.white}
				radius={14}
				stroke={Metrics.stroke}
			>
				<Box
					size={less(8, CAPTION + 4)}
					{...pin("top", 0, 4)}
					color={tint(color, 0.4)}
					fadeTo={tint(color, 0.85)}
					radius={10}
				>
					<Fan arts={arts} width={width} />
				</Box>
				<Label
					text={name}
					textSize={width < 110 ? "small" : "body"}
					font="title"
					size={wide(CAPTION, 2)}
					{...pin("bottom")}
				/>
				<Box
					size={px(48, 20)}
					position={px(-4, -9)}
					rotation={-8}
					zIndex={2}
					color={Palette.pink}
					radius="round"
					stroke={2}
				>
					<Label text={tr(newsText.isNew)} textSize="small" font="title" />
				</Box>
			</Box>
		</Box>
	);
}
