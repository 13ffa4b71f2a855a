import React from "@rbxts/react";
import { type Screen, screen } from "client/State/screens";
import { useAtom } from "../hooks";
import { Layer } from "../kit";
import { Depth } from "../theme";
import { PhoneButton, PromptButton } from "./Controls";
import { GuideBanner } from "./GuideBanner";
import { Level } from "./Level";
import { Notices } from "./Notices";
import { Visiting } from "./Visiting";
import { FlyingCash, Wallet } from "./Wallet";

/** The other screens need the room, or show the figures themselves. */
const WITH_FIGURES: readonly Screen[] = ["hud", "decorate"];

function Figures(): React.Element {
	return (
		<Layer name="Hud" depth={Depth.hud} enabled={useAtom(() => WITH_FIGURES.includes(screen()))}>
			<Level />
			<Wallet />
			<Notices />
		</Layer>
	);
}

function Controls(): React.Element {
	return (
		<Layer name="HudControls" depth={Depth.hud + 1} enabled={useAtom(() => screen() === "hud")}>
			<PhoneButton />
			<PromptButton />
		</Layer>
	);
}

export function Hud(): React.Element {
	return (
		<>
			<Figures />
			<Controls />
			<GuideBanner />
			<Visiting />
			<FlyingCash />
		</>
	);
}
