import React, { memo } from "@rbxts/react";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { toastRefusal } from "client/State/toasts";
import { commonText } from "shared/Locale/common";
import { openPhone } from "../actions";
import { useAtom } from "../hooks";
import { Box, Button, CasePicture, Dot, Gradually, Icon, Label, less, List, pin, px, wide } from "../kit";
import { Icons, Palette, tint } from "../theme";
import { type App, Apps } from "./apps";
import { wornCase, wornColor } from "./Bezel";
import { phoneShape } from "./shape";

const CELL = px(68, 92);
/** The worn case stands beside the apps, or over them, where there is room. */
const CASE_ROOM = { sideways: 110, upright: 110, uprightPage: 380 } as const;

const playerLevel = selectPlayer("level");

const AppIcon = memo(({ app, order }: { readonly app: App; readonly order: number }) => {
	const { unlockLevel = 1 } = app;
	const isLocked = useAtom(playerLevel) < unlockLevel;
	const hasDot = useAtom(() => app.hasDot?.() === true);
	return (
		<Box size={CELL} order={order}>
			<Button
				name={`App.${app.id}`}
				size={px(58)}
				{...pin("top", 0, 3)}
				order={order}
				radius={17}
				color={app.color}
				isDim={isLocked}
				onPress={() => (isLocked ? toastRefusal("levelTooLow") : openPhone(app.id))}
			>
				<Icon emoji={app.icon} size={34} {...pin("centre")} transparency={isLocked ? 0.6 : 0} />
				{isLocked && <Icon emoji={Icons.lock} size={20} {...pin("bottomRight", 4, 4)} />}
				{hasDot && !isLocked && <Dot />}
			</Button>
			<Label
				text={isLocked ? tr(commonText.level, { level: unlockLevel }) : tr(app.name)}
				textSize="small"
				font="title"
				size={wide(18, -4)}
				{...pin("top", 0, 66)}
			/>
		</Box>
	);
});

export function Home(): React.Element {
	const { isSideways, page } = useAtom(phoneShape);
	const recipe = useAtom(wornCase);
	const room = isSideways
		? new Vector2(CASE_ROOM.sideways, 0)
		: new Vector2(0, page.Y > CASE_ROOM.uprightPage ? CASE_ROOM.upright : 0);
	return (
		<Box
			key="Home"
			size={less(12, 12)}
			{...pin("centre")}
			color={tint(Palette.blue, 0.7)}
			fadeTo={tint(wornColor(recipe), 0.7)}
			radius={14}
		>
			{room.Magnitude > 0 && (
				<CasePicture
					recipe={recipe}
					size={isSideways ? px(84, 150) : px(150, 100)}
					{...(isSideways ? pin("left", 14) : pin("top", 0, 12))}
					rotation={-6}
				/>
			)}
			<Box size={less(room.X, room.Y)} {...pin("bottomRight")}>
				<List direction="row" gap={isSideways ? 0 : 3} wraps />
				<Gradually
					perFrame={2}
					standIn={(order) => (
						<frame key={`Cell${order}`} Size={CELL} LayoutOrder={order} BackgroundTransparency={1} />
					)}
					items={Apps.all.map((app, order) => (
						<AppIcon key={app.id} app={app} order={order} />
					))}
				/>
			</Box>
		</Box>
	);
}
