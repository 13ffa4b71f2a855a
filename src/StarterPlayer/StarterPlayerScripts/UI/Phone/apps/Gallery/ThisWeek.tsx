import React from "@rbxts/react";
import { ownEntry, theme } from "client/State/gallery";
import { tr } from "client/State/language";
import { toastRefusal } from "client/State/toasts";
import { openPhone } from "client/UI/actions";
import { whole } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { themeIcons } from "client/UI/icons";
import { Box, CasePicture, Gradually, Icon, Label, pin, px, wide } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import { unixTime } from "shared/Clock";
import { Gallery } from "shared/Config/Gallery";
import { galleryText, themeNames } from "shared/Locale/gallery";
import { prizeGems } from "shared/Rules/gallery";
import { canReplaceAt, DAY_SEC, weekStart } from "shared/Rules/week";
import { Card, CardButton, LoadingNotice, Notice, Page, Strip } from "../../parts";
import { GalleryPage } from "./pages";

function ThemeBanner(): React.Element {
	const id = useAtom(theme);
	const days = math.ceil((weekStart(useAtom(ownEntry).week + 1) - unixTime()) / DAY_SEC);
	return (
		<Strip order={0} height={52}>
			<Box color={tint(Palette.guide, 0.45)} fadeTo={tint(Palette.pink, 0.65)} radius={14}>
				<Icon emoji={themeIcons[id]} size={34} {...pin("left", 6)} />
				<Label
					text={tr(galleryText.theme, { theme: tr(themeNames[id]) })}
					textSize="key"
					align="Left"
					size={wide(26, 48)}
					position={px(44, 3)}
				/>
				<Label
					text={days > 1 ? tr(galleryText.daysLeft, { days }) : tr(galleryText.lastDay)}
					textSize="small"
					align="Left"
					size={wide(20, 46)}
					position={px(44, 28)}
				/>
			</Box>
		</Strip>
	);
}

function EntryCard(): React.Element {
	const { status, recipe, likes, isTakenDown } = useAtom(ownEntry);
	const card = { order: 1, emoji: "🏅", color: Palette.guide, title: tr(galleryText.yourEntry) };
	if (status === "sending") return <Card {...card} emoji="⏳" detail={tr(galleryText.sending)} />;
	if (isTakenDown) return <Card {...card} detail={tr(galleryText.takenDown)} />;
	const isLocked = recipe !== undefined && !canReplaceAt(unixTime());
	const detail = recipe ? `${Icons.like} ${whole(likes)}` : tr(galleryText.noEntry, { gems: Gallery.entryGems });
	return (
		<Card {...card} detail={detail}>
			{recipe && <CasePicture recipe={recipe} size={px(40, 48)} {...pin("bottomRight", -124, -3)} />}
			<CardButton
				name="Enter"
				order={1}
				text={tr(recipe ? galleryText.replace : galleryText.enter)}
				color={recipe ? Palette.white : Palette.action}
				isDim={isLocked}
				onPress={() => (isLocked ? toastRefusal("entryLocked") : openPhone("gallery", GalleryPage.pick))}
			/>
		</Card>
	);
}

export function ThisWeek(): React.Element {
	const { status, likesLeft } = useAtom(ownEntry);
	if (status === "loading") return <LoadingNotice />;
	if (status === "unavailable") return <Notice emoji="🔌" text={tr(galleryText.retrying)} />;
	const most = Gallery.entryGems + prizeGems(Gallery.popularLikes, 1);
	const links = [
		{
			page: "vote",
			emoji: Icons.like,
			color: Palette.pink,
			detail: tr(galleryText.likesLeft, { count: likesLeft }),
		},
		{ page: "hallOfFame", emoji: "🏆", color: Palette.blue, detail: tr(galleryText.lastWinners) },
		{ page: "prizes", emoji: Icons.gems, color: Palette.gems, detail: tr(galleryText.prizesUpTo, { gems: most }) },
	] as const;
	return (
		<Page>
			<ThemeBanner />
			<EntryCard />
			<Gradually
				perFrame={1}
				items={links.map(({ page, emoji, color, detail }, index) => (
					<Card
						key={page}
						order={index + 2}
						emoji={emoji}
						color={color}
						title={tr(galleryText[page])}
						detail={detail}
					>
						<CardButton
							name={`Gallery.${page}`}
							order={index + 2}
							text={tr(galleryText.look)}
							color={tint(color, 0.4)}
							onPress={() => openPhone("gallery", GalleryPage[page])}
						/>
					</Card>
				))}
			/>
		</Page>
	);
}
