/** The app's detail pages. A positive one asks whether to enter the album's case with that id. */
export const GalleryPage = { pick: -1, vote: -2, hallOfFame: -3, prizes: -4 } as const;
