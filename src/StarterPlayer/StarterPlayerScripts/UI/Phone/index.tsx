import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { menu, type Menu } from "client/State/screens";
import { phoneText } from "shared/Locale/phone";
import { closeMenu, phoneBack } from "../actions";
import { whole } from "../format";
import { useAtom, useAtomBinding, useFollow } from "../hooks";
import {
	Box,
	Button,
	Chevron,
	CloseButton,
	Icon,
	Label,
	LAST_IN_ORDER,
	less,
	Modal,
	Pill,
	pin,
	type Placement,
	px,
	wide,
} from "../kit";
import { Icons, Metrics, Palette, tint } from "../theme";
import { type App, Apps } from "./apps";
import { Bezel } from "./Bezel";
import { Home } from "./Home";
import { Chrome, phoneShape } from "./shape";

function phoneMenu(): Extract<Menu, { kind: "phone" }> | undefined {
	const open = menu();
	return open?.kind === "phone" ? open : undefined;
}

function openApp(): App | undefined {
	const id = phoneMenu()?.app;
	return id === undefined ? undefined : Apps.byId[id];
}

function StatusBar(): React.Element {
	const color = useAtomBinding(() => tint(openApp()?.color ?? Palette.white, 0.3));
	const icon = useAtomBinding(() => openApp()?.icon ?? "📱");
	const title = useAtomBinding(() => tr(openApp()?.name ?? phoneText.home));
	const cash = useFollow(() => playerState().cash).map(whole);
	const gems = useFollow(() => playerState().gems).map(whole);
	return (
		<Box key="Status" size={wide(Chrome.status)}>
			<Box size={less(8, 4)} position={px(4, 4)} zIndex={0} color={color} radius="round" />
			<Icon emoji={icon} size={20} {...pin("left", 10, 2)} />
			<Label key="Title" text={title} textSize="key" align="Left" size={less(208, 0)} position={px(35, 2)} />
			<Pill
				key="Cash"
				icon={Icons.cash}
				text={cash}
				textSize="small"
				size={px(84, 22)}
				{...pin("right", -88, 2)}
			/>
			<Pill
				key="Gems"
				icon={Icons.gems}
				text={gems}
				textSize="small"
				size={px(70, 22)}
				{...pin("right", -10, 2)}
			/>
		</Box>
	);
}

function BackButton(place: Placement): React.Element | undefined {
	if (useAtom(() => openApp() === undefined)) return undefined;
	return (
		<Button
			name="Back"
			{...place}
			size={px(Metrics.touch)}
			order={LAST_IN_ORDER - 1}
			color={Palette.white}
			cue="close"
			onPress={phoneBack}
		>
			<Chevron points="left" />
		</Button>
	);
}

function NavBar({ isSideways }: { readonly isSideways: boolean }): React.Element {
	return (
		<Box
			key="Nav"
			size={isSideways ? new UDim2(0, Chrome.nav, 1, 0) : wide(Chrome.nav)}
			{...pin("bottomRight")}
			isSelectionGroup
		>
			<BackButton {...(isSideways ? pin("bottom", -1, -10) : pin("left", 12))} />
			{!isSideways && <Box size={px(90, 5)} {...pin("bottom", 0, -10)} color={Palette.ink} radius="round" />}
			<CloseButton {...(isSideways ? pin("top", -1, 10) : pin("right", -12))} onPress={closeMenu} />
		</Box>
	);
}

function OpenPage({ size }: { readonly size: UDim2 }): React.Element {
	const [app, detail] = [useAtom(openApp), useAtom(() => phoneMenu()?.detail)];
	return (
		<Box key={`${app?.id ?? "home"}${detail ?? ""}`} size={size} position={px(0, Chrome.status)}>
			{app ? <app.Screen detail={detail} /> : <Home />}
		</Box>
	);
}

/** The game's one menu. Going from app to app renders only the page, the title and the back button. */
export function Phone(): React.Element {
	const { isSideways, page } = useAtom(phoneShape);
	return (
		<Modal name="Phone" onBack={phoneBack}>
			<Bezel>
				<Box size={px(page.X, page.Y + Chrome.status)}>
					<StatusBar />
					<OpenPage size={px(page.X, page.Y)} />
				</Box>
				<NavBar isSideways={isSideways} />
			</Bezel>
		</Modal>
	);
}
