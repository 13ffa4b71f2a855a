import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { phoneText } from "shared/Locale/phone";
import { whole } from "../format";
import { useAtom } from "../hooks";
import {
	Badge,
	Box,
	Button,
	type ButtonProps,
	corner,
	FILL,
	Icon,
	Label,
	less,
	List,
	outline,
	inset,
	pin,
	px,
	wide,
} from "../kit";
import { Icons, Metrics, Palette, tint } from "../theme";
import { Chrome, phoneShape } from "./shape";

interface Item {
	/** Its turn on the page. */
	readonly order: number;
	readonly children?: React.ReactNode;
}

/** An app's scrolling page. Its children flow in rows, by their `order`. */
export function Page({ children }: { readonly children: React.ReactNode }): React.Element {
	return (
		<scrollingframe
			key="Page"
			Size={FILL}
			AutomaticCanvasSize="Y"
			BackgroundTransparency={1}
			BorderSizePixel={0}
			CanvasSize={new UDim2()}
			ScrollBarImageColor3={Palette.softInk}
			ScrollBarThickness={5}
			ScrollingDirection="Y"
			Selectable={false}
		>
			{inset(Chrome.margin)}
			<List direction="row" alignX="Left" alignY="Top" wraps />
			{children}
		</scrollingframe>
	);
}

/** The width at which items of at least `least` fill a row of the page. */
export function useItemWidth(least: number): number {
	const width = useAtom(() => phoneShape().contentWidth) + Metrics.gap;
	return math.floor(width / math.max(1, width.idiv(least + Metrics.gap))) - Metrics.gap;
}

/** A row of the page to itself. */
export function Strip({ order, height, children }: Item & { readonly height: number }): React.Element {
	return (
		<Box order={order} size={px(useItemWidth(math.huge), height)}>
			{children}
		</Box>
	);
}

export function Heading({ order, text }: Item & { readonly text: string }): React.Element {
	return (
		<Strip order={order} height={22}>
			<Label text={text} textSize="key" align="Left" />
		</Strip>
	);
}

const CARD = { leastWidth: 250, height: 82, button: px(112, Metrics.touch) } as const;

export interface CardProps extends Item {
	readonly emoji: string;
	readonly color: Color3;
	readonly title: string;
	readonly detail?: string;
}

/** Half a sideways page, or a row of an upright one. Its child is a CardButton; with none, a gamepad can select the card. */
export function Card({ order, emoji, color, title, detail, children }: CardProps): React.Element {
	const isBare = !children;
	return (
		<frame
			Size={px(useItemWidth(CARD.leastWidth), CARD.height)}
			LayoutOrder={order}
			BackgroundColor3={Palette.white}
			BorderSizePixel={0}
			Selectable={isBare}
			SelectionOrder={order}
		>
			{corner(14)}
			{outline(2, Palette.muted)}
			<Badge emoji={emoji} color={tint(color, 0.5)} size={30} position={px(7, 6)} />
			<Label text={title} textSize="key" align="Left" size={wide(26, 48)} position={px(44, 4)} />
			{detail !== undefined && (
				<Label
					text={detail}
					textSize="small"
					color={Palette.softInk}
					align="Left"
					size={wide(42, isBare ? 18 : CARD.button.X.Offset + 20)}
					position={px(9, 38)}
				/>
			)}
			{children}
		</frame>
	);
}

export type CardButtonProps = Omit<ButtonProps, "size">;

export function CardButton(props: CardButtonProps): React.Element {
	return <Button textSize="body" {...pin("bottomRight", -7, -6)} {...props} size={CARD.button} />;
}

/** A card's button with a price on it, greyed while the player cannot pay. */
export function PriceButton(
	props: CardButtonProps & { readonly price: number; readonly currency?: "cash" | "gems" },
): React.Element {
	const { price, currency = "cash" } = props;
	const isShort = useAtom(() => playerState()[currency] < price, [price, currency]);
	const color = currency === "gems" ? tint(Palette.gems, 0.35) : Palette.action;
	return (
		<CardButton
			icon={Icons[currency]}
			text={whole(price)}
			textSize="key"
			color={color}
			{...props}
			isDim={props.isDim === true || isShort}
		/>
	);
}

export interface NoticeProps {
	readonly emoji: string;
	readonly text: string;
	readonly action?: Pick<ButtonProps, "name" | "text" | "onPress">;
}

/** Stands in for a page that is empty. */
export function Notice({ emoji, text, action }: NoticeProps): React.Element {
	return (
		<Box key="Notice" size={less(24, 0)} {...pin("centre")}>
			<List direction="column" alignY="Center" />
			<Icon order={1} emoji={emoji} size={64} />
			<Label order={2} text={text} textSize="key" size={wide(58)} />
			{action && <Button {...action} order={3} size={px(180, 48)} />}
		</Box>
	);
}

export function LoadingNotice(): React.Element {
	return <Notice emoji="⏳" text={tr(phoneText.loading)} />;
}

export function FailedNotice({
	text,
	onRetry,
}: {
	readonly text: string;
	readonly onRetry: () => void;
}): React.Element {
	return <Notice emoji="🔌" text={text} action={{ name: "Retry", text: tr(phoneText.retry), onPress: onRetry }} />;
}
