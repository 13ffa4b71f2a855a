import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { phoneText } from "shared/Locale/phone";
import { closeMenu, phoneBack } from "../actions";
import { whole } from "../format";
import { useAtom, useFollow } from "../hooks";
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
	px,
	wide,
} from "../kit";
import { Icons, Metrics, Palette, tint } from "../theme";
import { type App, type AppId, Apps } from "./apps";
import { Bezel } from "./Bezel";
import { Home } from "./Home";
import { Chrome, phoneShape } from "./shape";

function StatusBar({ app }: { readonly app?: App }): React.Element {
	const cash = useFollow(() => playerState().cash).map(whole);
	const gems = useFollow(() => playerState().gems).map(whole);
	return (
		<Box key="Status" size={wide(Chrome.status)}>
			<Box
				size={less(8, 4)}
				position={px(4, 4)}
				zIndex={0}
				color={tint(app?.color ?? Palette.white, 0.3)}
				radius="round"
			/>
			<Icon emoji={app?.icon ?? "📱"} size={20} {...pin("left", 10, 2)} />
			<Label
				key="Title"
				text={tr(app?.name ?? phoneText.home)}
				textSize="key"
				align="Left"
				size={less(208, 0)}
				position={px(35, 2)}
			/>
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

function NavBar({
	isSideways,
	canGoBack,
}: {
	readonly isSideways: boolean;
	readonly canGoBack: boolean;
}): React.Element {
	return (
		<Box
			key="Nav"
			size={isSideways ? new UDim2(0, Chrome.nav, 1, 0) : wide(Chrome.nav)}
			{...pin("bottomRight")}
			isSelectionGroup
		>
			{canGoBack && (
				<Button
					name="Back"
					size={px(Metrics.touch)}
					{...(isSideways ? pin("bottom", -1, -10) : pin("left", 12))}
					order={LAST_IN_ORDER - 1}
					color={Palette.white}
					cue="close"
					onPress={phoneBack}
				>
					<Chevron points="left" />
				</Button>
			)}
			{!isSideways && <Box size={px(90, 5)} {...pin("bottom", 0, -10)} color={Palette.ink} radius="round" />}
			<CloseButton {...(isSideways ? pin("top", -1, 10) : pin("right", -12))} onPress={closeMenu} />
		</Box>
	);
}

/** The game's one menu. */
export function Phone({ app: id, detail }: { readonly app?: AppId; readonly detail?: number }): React.Element {
	const { isSideways, page } = useAtom(phoneShape);
	const app = id === undefined ? undefined : Apps.byId[id];
	return (
		<Modal name="Phone" onBack={phoneBack}>
			<Bezel>
				<Box size={px(page.X, page.Y + Chrome.status)}>
					<StatusBar app={app} />
					<Box
						key={`${id ?? "home"}${detail ?? ""}`}
						size={px(page.X, page.Y)}
						position={px(0, Chrome.status)}
					>
						{app ? <app.Screen detail={detail} /> : <Home />}
					</Box>
				</Box>
				<NavBar isSideways={isSideways} canGoBack={app !== undefined} />
			</Bezel>
		</Modal>
	);
}
