import { subscribe, untracked } from "@rbxts/charm";
import React, { useEffect, useState } from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { reducedMotion } from "client/State/device";
import { selectPlayer } from "client/State/player";
import { screen } from "client/State/screens";
import { percent, whole } from "../format";
import { useAtom, useDelay, useFollow, useTimeline } from "../hooks";
import { Icon, Layer, Pill, pin, px } from "../kit";
import { Depth, Icons, Palette, tint } from "../theme";
import { heldForReward } from "./earnings";

const [cash, gems, social] = [heldForReward("cash"), heldForReward("gems"), selectPlayer("social")];

const COINS = 7;
const FLIGHT_SEC = 0.8;
const CASH_ICON = new UDim2(0.5, -80, 0, 22);

function Coins({ onLanded }: { readonly onLanded: () => void }): React.Element {
	const time = useTimeline(FLIGHT_SEC);
	useDelay(FLIGHT_SEC, onLanded);
	const coins = table.create(COINS, 0).map((_, index) => {
		const from = new UDim2(0.5, math.sin(index * 2.4) * 70, 0.6, math.cos(index * 2.4) * 30);
		const flown = time.map((t) => math.clamp(t * 1.6 - (index / COINS) * 0.6, 0, 1));
		return (
			<Icon
				key={`Coin${index}`}
				emoji={Icons.cash}
				size={26}
				anchor={new Vector2(0.5, 0.5)}
				position={flown.map((t) => from.Lerp(CASH_ICON, t * t))}
				visible={flown.map((t) => t < 1)}
			/>
		);
	});
	return (
		<Layer name="Coins" depth={Depth.hud + 2}>
			{coins}
		</Layer>
	);
}

/** Cash that flies to the wallet whenever some comes in. */
export function FlyingCash(): React.Element | undefined {
	const [isFlying, setFlying] = useState(false);
	useEffect(
		() =>
			subscribe(cash, (now, before) => {
				if (now < before || untracked(screen) === "loading") return;
				playCue("coins");
				setFlying(!untracked(reducedMotion));
			}),
		[],
	);
	return isFlying ? <Coins onLanded={() => setFlying(false)} /> : undefined;
}

export function Wallet(): React.Element {
	const bonus = useAtom(social);
	return (
		<>
			<Pill
				key="Cash"
				icon={Icons.cash}
				text={useFollow(cash).map(whole)}
				color={tint(Palette.action, 0.6)}
				size={px(116, 34)}
				{...pin("top", -40, 5)}
			/>
			<Pill
				key="Gems"
				icon={Icons.gems}
				text={useFollow(gems).map(whole)}
				color={tint(Palette.gems, 0.65)}
				size={px(92, 34)}
				{...pin("top", 73, 5)}
			/>
			{bonus > 0 && (
				<Pill
					key="Social"
					icon="👫"
					text={`+${percent(bonus)}`}
					textSize="small"
					color={tint(Palette.pink, 0.6)}
					size={px(74, 26)}
					{...pin("top", 165, 9)}
				/>
			)}
		</>
	);
}
