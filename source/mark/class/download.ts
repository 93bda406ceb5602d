/** Opens a download, which is a folder or a zip. */
import {quote} from '../../describe/words.ts';
import {describeReadError, isZipFile, toUpload, type Upload} from '../files.ts';
import {makeScratchFolder} from '../run/cleanup.ts';
import {Trouble} from '../run/trouble.ts';
import {Unzipper, type ZipLimits} from '../zip.ts';
import {findStudents, type Download} from './students.ts';

async function unzip(zip: Upload, limits: ZipLimits): Promise<Upload> {
	const folder = makeScratchFolder();
	const refusal = await new Unzipper(limits).unzip(Buffer.from(zip.path), folder);
	if (refusal) throw new Trouble(`${quote(zip.name)} ${refusal}`);
	return toUpload(folder);
}

/** A zip is unpacked into a folder that lasts as long as this process. It throws if the download cannot be read. */
export async function openDownload(given: Upload, limits: ZipLimits): Promise<Download> {
	const folder = given.isFolder ? given : await unzip(given, limits);
	let download;
	try {
		download = findStudents(folder);
	} catch (error) {
		throw new Trouble(`${quote(given.name)} ${describeReadError(error)}`);
	}
	// A folder that holds one zip and no student holds the download.
	const [zip, other] = download.unclaimed.filter(({name}) => isZipFile(name));
	const holdsDownload = given.isFolder && download.students.length === 0 && zip && !other;
	return holdsDownload ? openDownload(zip, limits) : download;
}
