import React from "@rbxts/react";
import { prefersLargeText } from "client/State/device";
import { language } from "client/State/language";
import { Confirm } from "./Confirm";
import { CraftScreen } from "./CraftScreen";
import { useAtom } from "./hooks";
import { Hud } from "./Hud";
import { Screens } from "./Screens";
import { SavingMark } from "./Store/marks";
import { Toasts } from "./Toasts";

export function App(): React.Element {
	// A new language or text size renders everything again, so a component just reads them.
	useAtom(language);
	useAtom(prefersLargeText);
	return (
		<>
			<Hud />
			<CraftScreen />
			<Screens />
			<Confirm />
			<SavingMark />
			<Toasts />
		</>
	);
}
