import React from "@rbxts/react";
import { menu, type Menu, news, type News, screen } from "client/State/screens";
import { Decorate } from "./Decorate";
import { Freestyle } from "./Freestyle";
import { GalleryPrize } from "./GalleryPrize";
import { useAtom } from "./hooks";
import { LevelUp } from "./LevelUp";
import { Loading } from "./Loading";
import { Offer } from "./Offer";
import { OrderCard } from "./OrderCard";
import { Phone } from "./Phone";
import { Photo } from "./Photo";
import { Reward } from "./Reward";
import { Sweep } from "./Sweep";
import { Thief } from "./Thief";
import { WelcomeBack } from "./WelcomeBack";

const PLAIN_SCREENS = { phone: Phone, loading: Loading, sweep: Sweep, thief: Thief, offer: Offer };

function draw(shown: Exclude<Menu, { kind: "phone" }> | News): React.Element {
	switch (shown.kind) {
		case "orderCard":
			return <OrderCard orderId={shown.orderId} />;
		case "freestyle":
			return <Freestyle />;
		case "decorate":
			return <Decorate variant={shown.variant} />;
		case "photo":
			return <Photo />;
		// Two of a kind can follow each other, and the second must start afresh.
		case "reward":
			return <Reward key={tostring(shown)} reward={shown.reward} />;
		case "levelUp":
			return <LevelUp key={tostring(shown)} {...shown} />;
		case "galleryPrize":
			return <GalleryPrize key={tostring(shown)} prize={shown.prize} />;
		case "welcomeBack":
			return <WelcomeBack />;
	}
}

/** Whichever screen is up, apart from the HUD and the bench. */
export function Screens(): React.Element | undefined {
	const up = useAtom(screen);
	const shown = useAtom(() => {
		const first = menu() ?? (news()[0] as News | undefined);
		return first?.kind === "phone" ? undefined : first;
	});
	if (shown?.kind === up) return draw(shown);
	const Plain = up in PLAIN_SCREENS ? PLAIN_SCREENS[up as keyof typeof PLAIN_SCREENS] : undefined;
	return Plain && <Plain />;
}
