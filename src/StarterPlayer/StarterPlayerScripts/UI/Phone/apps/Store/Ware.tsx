import React from "@rbxts/react";
import { tr } from "client/State/language";
import { Box, Label, pin, type Placement, px, wide } from "client/UI/kit";
import { ART } from "client/UI/Store/art";
import { Icons, Metrics, tint } from "client/UI/theme";
import { storeText } from "shared/Locale/store";
import { useItemWidth } from "../../parts";

interface WareProps {
	readonly order: number;
	readonly color: Color3;
	readonly art: React.Element;
	readonly title: string;
	/** Without one, the card is narrower and shorter. */
	readonly detail?: string;
	/** Its button, placed with `UNDER_WARE`. With none, it is shown as owned. */
	readonly children?: React.ReactNode;
}

export const UNDER_WARE = pin("bottom", 0, -8);

const TITLE_TOP = ART + 9;
const DETAIL_HEIGHT = 34;

export function OwnedMark(place: Placement): React.Element {
	return <Label text={`${Icons.tick} ${tr(storeText.owned)}`} textSize="key" {...place} />;
}

/** One thing for sale: a large picture, its name, what it does, and its price. */
export function Ware({ order, color, art, title, detail, children }: WareProps): React.Element {
	const width = useItemWidth(detail === undefined ? 122 : 150);
	const height = TITLE_TOP + 24 + (detail === undefined ? 0 : DETAIL_HEIGHT) + Metrics.touch + 12;
	return (
		<Box
			order={order}
			size={px(width, height)}
			color={tint(color, 0.88)}
			fadeTo={tint(color, 0.55)}
			radius={14}
			stroke={2}
		>
			<Box size={wide(ART)} position={px(0, 7)}>
				{art}
			</Box>
			<Label text={title} textSize="body" font="title" size={wide(22)} position={px(0, TITLE_TOP)} />
			{detail !== undefined && (
				<Label
					text={detail}
					textSize="small"
					size={wide(DETAIL_HEIGHT, 10)}
					{...pin("top", 0, TITLE_TOP + 22)}
				/>
			)}
			{children || <OwnedMark size={wide(Metrics.touch)} {...UNDER_WARE} />}
		</Box>
	);
}
