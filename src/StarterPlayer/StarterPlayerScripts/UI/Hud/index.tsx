import React from "@rbxts/react";
import { type Screen, screen } from "client/State/screens";
import { useAtom } from "../hooks";
import { Layer, type LayerProps } from "../kit";
import { Depth } from "../theme";
import { PhoneButton, PromptButton } from "./Controls";
import { GuideBanner } from "./GuideBanner";
import { Level } from "./Level";
import { Notices } from "./Notices";
import { Visiting } from "./Visiting";
import { FlyingCash, Wallet } from "./Wallet";

/** The other screens need the room, or show the figures themselves. */
const WITH_FIGURES: readonly Screen[] = ["hud", "decorate"];

/** Its children come from its parent, so that a change of screen renders none of them again. */
function ShownOn(props: LayerProps & { readonly screens: readonly Screen[] }): React.Element {
	return <Layer {...props} enabled={useAtom(() => props.screens.includes(screen()))} />;
}

export function Hud(): React.Element {
	return (
		<>
			<ShownOn screens={WITH_FIGURES} name="Hud" depth={Depth.hud}>
				<Level />
				<Wallet />
				<Notices />
			</ShownOn>
			<ShownOn screens={["hud"]} name="HudControls" depth={Depth.hud + 1}>
				<PhoneButton />
				<PromptButton />
			</ShownOn>
			<GuideBanner />
			<Visiting />
			<FlyingCash />
		</>
	);
}
