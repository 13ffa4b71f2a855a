import React from "@rbxts/react";
import { playerState } from "client/State/player";
import { buyItem } from "client/State/store";
import { useAtom } from "client/UI/hooks";
import { Box, Icon, Label, less, pin, type Placement, px, wide } from "client/UI/kit";
import { Emblem, GemPile, PackContents } from "client/UI/Store/art";
import { effectOfItem, itemLooks, nameOfItem } from "client/UI/Store/items";
import { useBuyButton } from "client/UI/Store/useBuyButton";
import { tint } from "client/UI/theme";
import { type ItemId, type ProductId, Products } from "shared/Config/Monetization";
import { isOnOffer } from "shared/Rules/store";
import { CardButton, Strip, useItemWidth } from "../../parts";
import { OwnedMark, UNDER_WARE, Ware } from "./Ware";

interface Props {
	readonly id: ItemId;
	readonly order: number;
}

export const GEM_PACKS: readonly ProductId[] = Products.all
	.filter(({ id, gems }) => gems !== undefined && id !== "starterPack")
	.map(({ id }) => id);

const NARROW = 400;

function BuyButton(props: Props & Placement): React.Element {
	return <CardButton {...props} {...useBuyButton(props.id, () => buyItem(props.id))} />;
}

function Banner({ id, order, height, children }: Props & { readonly height: number } & Placement): React.Element {
	const { color } = itemLooks[id];
	return (
		<Strip order={order} height={height}>
			<Box color={tint(color, 0.8)} fadeTo={tint(color, 0.5)} radius={14} stroke={2}>
				{children}
			</Box>
		</Strip>
	);
}

function StarterPack({ id, order }: Props): React.Element {
	const isNarrow = useItemWidth(math.huge) < NARROW;
	const heading = isNarrow
		? { size: wide(30), position: px(0, 4) }
		: { size: px(190, 34), ...pin("topRight", -8, 6) };
	return (
		<Banner id={id} order={order} height={isNarrow ? 182 : 100}>
			<Label text={nameOfItem(id)} textSize="title" {...heading} />
			<PackContents product={Products.byId.starterPack} {...(isNarrow ? pin("top", 0, 38) : pin("left", 10))} />
			<BuyButton id={id} order={order} {...(isNarrow ? UNDER_WARE : pin("bottomRight", -47, -10))} />
		</Banner>
	);
}

function Vip({ id, order }: Props): React.Element {
	const isNarrow = useItemWidth(math.huge) < NARROW;
	const text = less(isNarrow ? 84 : 204, isNarrow ? 88 : 40);
	const isOwned = useAtom(() => playerState().passes.vip === true);
	return (
		<Banner id={id} order={order} height={isNarrow ? 150 : 84}>
			<Icon emoji={itemLooks[id].emoji} size={54} {...pin("left", 10)} rotation={-6} />
			<Label text={nameOfItem(id)} textSize="title" align="Left" size={wide(30, 84)} position={px(76, 4)} />
			<Label text={effectOfItem(id)} textSize="small" align="Left" size={text} position={px(76, 34)} />
			{isOwned ? (
				<OwnedMark size={px(112, 44)} {...pin("bottomRight", -7, -6)} />
			) : (
				<BuyButton id={id} order={order} />
			)}
		</Banner>
	);
}

export function Item({ id, order }: Props): React.Element | undefined {
	const canBuy = useAtom(() => isOnOffer(playerState(), id));
	if (id === "starterPack") return canBuy ? <StarterPack id={id} order={order} /> : undefined;
	if (id === "vip") return <Vip id={id} order={order} />;

	const { emoji, color } = itemLooks[id];
	const pileRows = GEM_PACKS.indexOf(id as ProductId) + 1;
	const looks =
		pileRows > 0
			? { art: <GemPile rows={pileRows} /> }
			: { art: <Emblem emoji={emoji} />, detail: effectOfItem(id) };
	return (
		<Ware order={order} color={color} title={nameOfItem(id)} {...looks}>
			{canBuy && <BuyButton id={id} order={order} {...UNDER_WARE} />}
		</Ware>
	);
}
